"""The rules of Uno and its editions, with bots to play against. Not affiliated with Mattel."""

from drawfour.engine import Card, IllegalMove, MalformedMove, Move, Rules, RulesError, View
from drawfour.game import Game

__all__ = ["Card", "Game", "IllegalMove", "MalformedMove", "Move", "Rules", "RulesError", "View"]
__version__ = "0.1.0"
