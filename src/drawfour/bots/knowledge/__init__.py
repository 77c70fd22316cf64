"""What a bot is given to choose by."""
