"""A round: its state, what may be done, doing it, and scoring."""
