"""Cards, events and results in words."""
