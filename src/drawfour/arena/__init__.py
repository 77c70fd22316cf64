"""Simulation and statistics for `drawfour simulate`. Internal: the command is what is public."""

from drawfour.arena._entrants import maker_for
from drawfour.arena._plan import Fault, Plan, SimulationError, Totals
from drawfour.arena._running import run
from drawfour.arena._summary import summarize
from drawfour.arena._text import lines

__all__ = ["Fault", "Plan", "SimulationError", "Totals", "lines", "maker_for", "run", "summarize"]
