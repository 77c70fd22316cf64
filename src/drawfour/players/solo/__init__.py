"""Progress alone: the ladder and its stars, daily deals and puzzles."""
