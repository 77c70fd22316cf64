"""The game record."""
