"""The rules of the game, with no I/O. Internal: its public names are those of `drawfour`.

Its other doors are `events`, `editions`, `rules_file`, and `fast` for compiled code.
"""

from drawfour.engine._cards import COLORS, Card
from drawfour.engine._chance import FIRE_PERCENT, seeded
from drawfour.engine._description import CardInfo, DeckInfo, EffectInfo, SideInfo, describe
from drawfour.engine._errors import (
    REFUSALS,
    IllegalMove,
    MalformedMove,
    RulesError,
    nearest,
    quoted,
)  # fmt: skip
from drawfour.engine._game import Game
from drawfour.engine._moves import Move
from drawfour.engine._options import OPTIONS, PRESETS, RULEBOOKS, Option
from drawfour.engine._referee import TIME, MismatchError, Referee
from drawfour.engine._ring import MAX_PLAYERS, MIN_PLAYERS, Ring
from drawfour.engine._rules import EDITION, RULEBOOK, Rules, check_players
from drawfour.engine._sight import came_from, face_of, seen_by
from drawfour.engine._staging import whole_number
from drawfour.engine._view import View
from drawfour.engine.editions import EDITIONS
from drawfour.engine.events import Event, Step

__all__ = [
    "COLORS", "EDITION", "EDITIONS", "FIRE_PERCENT", "MAX_PLAYERS", "MIN_PLAYERS", "OPTIONS",
    "PRESETS", "REFUSALS", "RULEBOOK", "RULEBOOKS", "TIME", "Card", "CardInfo", "DeckInfo",
    "EffectInfo", "Event", "Game", "IllegalMove", "MalformedMove", "MismatchError", "Move",
    "Option", "Referee", "Ring", "Rules", "RulesError", "SideInfo", "Step", "View", "came_from",
    "check_players", "describe", "face_of", "nearest", "quoted", "seeded", "seen_by",
    "whole_number",
]  # fmt: skip
