"""The rules of the game, with no I/O. Internal: its public names are those of `drawfour`.

Its other doors are `events`, `editions`, `rules_file`, and `fast` for compiled code.
"""

from drawfour.engine._errors import (
    REFUSALS,
    IllegalMove,
    MalformedMove,
    RulesError,
    nearest,
    quoted,
    whole_number,
)
from drawfour.engine.cards._faces import COLORS, Card, Face
from drawfour.engine.editions import EDITIONS
from drawfour.engine.events import Event, Step
from drawfour.engine.play._chance import FIRE_PERCENT, seeded
from drawfour.engine.play._moves import Move
from drawfour.engine.play._ring import MAX_PLAYERS, MIN_PLAYERS, Ring
from drawfour.engine.rules._description import (
    CardInfo,
    DeckInfo,
    EffectInfo,
    SideInfo,
    WayInfo,
    describe,
)
from drawfour.engine.rules._options import OPTIONS, PRESETS, RULEBOOKS, Option
from drawfour.engine.rules._rules import EDITION, RULEBOOK, Rules, check_players
from drawfour.engine.views._preview import OfferInfo, offers_in, parts_of
from drawfour.engine.views._secrecy import face_of, own_copy, seen_by
from drawfour.engine.views._view import Picture, View, check_view

__all__ = [
    "COLORS", "EDITION", "EDITIONS", "FIRE_PERCENT", "MAX_PLAYERS", "MIN_PLAYERS", "OPTIONS",
    "PRESETS", "REFUSALS", "RULEBOOK", "RULEBOOKS", "Card", "CardInfo", "DeckInfo", "EffectInfo",
    "Event", "Face", "IllegalMove", "MalformedMove", "Move", "OfferInfo", "Option", "Picture",
    "Ring", "Rules", "RulesError", "SideInfo", "Step", "View", "WayInfo", "check_players",
    "check_view", "describe", "face_of", "nearest", "offers_in", "own_copy", "parts_of", "quoted",
    "seeded", "seen_by", "whole_number",
]  # fmt: skip
