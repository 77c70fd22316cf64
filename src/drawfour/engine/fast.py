"""The door for compiled code, which plays a `Round` with no views and no events.

Only `make_move` checks a move. Before calling any other move, ask its `*_refusal`.
"""

from drawfour.engine._box import NO_LIMIT, Box
from drawfour.engine._cards import COLORS, NO_COLOR, SUITS, WILD, Card, Face
from drawfour.engine._chance import Seeded, seeded
from drawfour.engine._dealing import deal
from drawfour.engine._effects import (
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
from drawfour.engine._legal import (
    check,
    draw_refusal,
    find_playable,
    legal_moves,
    matching_traits,
    pass_refusal,
    place_of,
)  # fmt: skip
from drawfour.engine._listener import Listener
from drawfour.engine._moves import play_move
from drawfour.engine._ring import NOBODY, Ring
from drawfour.engine._round import (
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
from drawfour.engine._rules import box_for
from drawfour.engine._saving import restore, save
from drawfour.engine._scoring import hand_points
from drawfour.engine._turns import (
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

__all__ = [
    "ANSWER", "COLOR", "COLORS", "DECISIONS", "DISCARD_ALL", "DRAWN", "FLIP", "GAMBLE", "MORE",
    "NOBODY", "NOTHING", "NO_COLOR", "NO_LIMIT", "OTHERS_DRAW", "PASS_HANDS", "PENALTY", "REVERSE",
    "ROULETTE", "SKIP", "SKIP_ALL", "SUITS", "SWAP", "TARGET_DRAWS", "TURN", "WILD", "Box", "Card",
    "Face", "Listener", "Penalty", "Ring", "Round", "Seeded", "accept", "box_for", "call_time",
    "call_uno", "catch", "challenge", "check", "deal", "draw", "draw_refusal", "find_playable",
    "hand_points", "legal_moves", "make_move", "matching_traits", "name_color", "pass_on",
    "pass_refusal", "place_of", "play", "play_move", "restore", "save", "seeded",
]  # fmt: skip
