"""The rules of the game, with no I/O. Internal: its public names are those of `drawfour`."""
