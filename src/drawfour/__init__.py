"""The rules of Uno and its editions, with bots to play against. Not affiliated with Mattel."""

from drawfour.engine import Card, Face, IllegalMove, MalformedMove, Move, Rules, RulesError, View
from drawfour.game import Game

__all__ = [
    "Card", "Face", "Game", "IllegalMove", "MalformedMove", "Move", "Rules", "RulesError", "View",
]  # fmt: skip
__version__ = "0.2.0"
