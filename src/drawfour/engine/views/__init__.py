"""What each seat sees of a round, and what it can work out from that."""
