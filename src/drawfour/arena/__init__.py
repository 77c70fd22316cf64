"""Simulation and statistics for `drawfour simulate`. Internal: the command is what is public."""
