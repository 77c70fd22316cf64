"""Play in the terminal: one interface, in front of a local game or an online table."""
