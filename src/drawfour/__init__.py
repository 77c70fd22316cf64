"""The rules of Uno's Classic, Flip, Attack and All Wild editions. Not affiliated with Mattel."""

from drawfour.engine import Card, Game, IllegalMove, MalformedMove, Move, Rules, RulesError, View

__all__ = ["Card", "Game", "IllegalMove", "MalformedMove", "Move", "Rules", "RulesError", "View"]
__version__ = "0.1.0"
