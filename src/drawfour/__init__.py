"""The rules of Uno's Classic, Flip, Attack and All Wild editions. Not affiliated with Mattel."""

from drawfour.engine import Card, IllegalMove, MalformedMove, Move, Rules, RulesError, View
from drawfour.game import Game

__all__ = ["Card", "Game", "IllegalMove", "MalformedMove", "Move", "Rules", "RulesError", "View"]
__version__ = "0.1.0"
