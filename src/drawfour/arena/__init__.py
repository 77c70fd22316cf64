"""Bots against each other: `drawfour simulate` and `drawfour tournament`, from Python."""

from drawfour.arena._plan import SimulationError
from drawfour.arena._simulate import simulate
from drawfour.arena._tournament import tournament

__all__ = ["SimulationError", "simulate", "tournament"]
