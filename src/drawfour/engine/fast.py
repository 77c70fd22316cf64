"""The door for compiled code, which plays a `Round` with no views and no events.

Only `make_move` checks a move. Before calling any other move, ask its `*_refusal`.
"""

from drawfour.engine.cards._box import NO_LIMIT, Box
from drawfour.engine.cards._effects import (
    DISCARD_ALL,
    FLIP,
    NOTHING,
    OTHERS_DRAW,
    PASS_HANDS,
    PENALTY,
    REVERSE,
    ROULETTE,
    SKIP,
    SKIP_ALL,
    SWAP,
    TARGET_DRAWS,
)  # fmt: skip
from drawfour.engine.cards._faces import COLORS, NO_COLOR, SUITS, WILD, Card, Face, color_name
from drawfour.engine.play._chance import BURST_WEIGHTS, Chance, Scripted, Seeded, seeded
from drawfour.engine.play._dealing import deal
from drawfour.engine.play._legal import (
    check,
    draw_refusal,
    find_playable,
    legal_moves,
    matching_traits,
    pass_refusal,
    place_of,
)  # fmt: skip
from drawfour.engine.play._moves import play_move
from drawfour.engine.play._ring import NOBODY, Ring
from drawfour.engine.play._round import (
    ANSWER,
    COLOR,
    DECISIONS,
    DRAWN,
    GAMBLE,
    MORE,
    TURN,
    Penalty,
    Round,
)
from drawfour.engine.play._saving import restore, save
from drawfour.engine.play._scoring import hand_points
from drawfour.engine.play._turns import (
    accept,
    call_time,
    call_uno,
    catch,
    challenge,
    draw,
    make_move,
    name_color,
    pass_on,
    play,
)  # fmt: skip
from drawfour.engine.rules._rules import box_for
from drawfour.engine.views._clues import Deck, deck_for, decks_by_sight
from drawfour.engine.views._listener import Listener
from drawfour.engine.views._log import Log
from drawfour.engine.views._pairing import Pairing
from drawfour.engine.views._report import begin_log
from drawfour.engine.views._sampler import sampler_for
from drawfour.engine.views._samples import sample_round
from drawfour.engine.views._view import beyond_watching, view_of

__all__ = [
    "ANSWER",
    "BURST_WEIGHTS",
    "COLOR",
    "COLORS",
    "DECISIONS",
    "DISCARD_ALL",
    "DRAWN",
    "FLIP",
    "GAMBLE",
    "MORE",
    "NOBODY",
    "NOTHING",
    "NO_COLOR",
    "NO_LIMIT",
    "OTHERS_DRAW",
    "PASS_HANDS",
    "PENALTY",
    "REVERSE",
    "ROULETTE",
    "SKIP",
    "SKIP_ALL",
    "SUITS",
    "SWAP",
    "TARGET_DRAWS",
    "TURN",
    "WILD",
    "Box",
    "Card",
    "Chance",
    "Deck",
    "Face",
    "Listener",
    "Log",
    "Pairing",
    "Penalty",
    "Ring",
    "Round",
    "Scripted",
    "Seeded",
    "accept",
    "begin_log",
    "beyond_watching",
    "box_for",
    "call_time",
    "call_uno",
    "catch",
    "challenge",
    "check",
    "color_name",
    "deal",
    "deck_for",
    "decks_by_sight",
    "draw",
    "draw_refusal",
    "find_playable",
    "hand_points",
    "legal_moves",
    "make_move",
    "matching_traits",
    "name_color",
    "pass_on",
    "pass_refusal",
    "place_of",
    "play",
    "play_move",
    "restore",
    "sample_round",
    "sampler_for",
    "save",
    "seeded",
    "view_of",
]  # fmt: skip
