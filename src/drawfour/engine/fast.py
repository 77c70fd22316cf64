"""The door for compiled code, which plays a `Round` with no views and no events."""

# Every name is here to be imported.
# ruff: noqa: F401
# mypy: implicit-reexport
# isort: off
# fmt: off
from drawfour.engine.cards._box import NO_LIMIT, Box
from drawfour.engine.cards._effects import (
    DISCARD_ALL, FLIP, NOTHING, OTHERS_DRAW, PASS_HANDS, PENALTY, REVERSE, ROULETTE, SKIP, SKIP_ALL,
    SWAP, TARGET_DRAWS,
)
from drawfour.engine.cards._faces import (
    COLORS, MARK_BITS, NO_COLOR, SUITS, WILD, Card, Face, Way, color_name,
)
from drawfour.engine.play._chance import BURST_WEIGHTS, Chance, Scripted, Seeded, seeded
from drawfour.engine.play._dealing import deal, hand_points
from drawfour.engine.play._marks import marks_after
from drawfour.engine.play._moves import (
    ACCEPT, CATCH, CHALLENGE, DRAW, DRAWING, NAME_COLOR, PASS, PLAY, UNO, Offer,
)
from drawfour.engine.play._offers import (
    NOT_ON_TURN, Offers, legal_moves, matching_traits, offer_for,
)
from drawfour.engine.play._ring import NOBODY, Ring
from drawfour.engine.play._round import (
    ANSWER, COLOR, DECISIONS, DRAWN, GAMBLE, MORE, TURN, Penalty, Round, restore, save,
)
from drawfour.engine.play._turns import call_time, make, make_move
from drawfour.engine.rules._rules import box_for
from drawfour.engine.views._history import History, Knowledge
from drawfour.engine.views._listener import Listener
from drawfour.engine.views._log import Log
from drawfour.engine.views._preview import Preview, preview
from drawfour.engine.views._report import begin_log
from drawfour.engine.views._sampler import Pairing
from drawfour.engine.views._samples import sample_round
from drawfour.engine.views._slots import Deck, decks_by_sight, whole_deck
from drawfour.engine.views._view import beyond_watching, view_of
