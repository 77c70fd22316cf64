"""The rules of Uno's Classic, Flip, Attack and All Wild editions. Not affiliated with Mattel."""

from drawfour.engine._cards import Card
from drawfour.engine._errors import IllegalMove, MalformedMove, RulesError
from drawfour.engine._game import Game
from drawfour.engine._moves import Move
from drawfour.engine._rules import Rules
from drawfour.engine._view import View

__all__ = ["Card", "Game", "IllegalMove", "MalformedMove", "Move", "Rules", "RulesError", "View"]
__version__ = "0.1.0"
