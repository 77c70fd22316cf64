"""A match, for programs and for its referee. It stands above the bots, which can play it out."""

from drawfour.game._game import Game
from drawfour.game._referee import TIME, MismatchError, Referee

__all__ = ["TIME", "Game", "MismatchError", "Referee"]
