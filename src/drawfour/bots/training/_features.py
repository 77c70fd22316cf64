"""The tables of weights that `hard` and the judge look things up in.

A table has one weight for each combination of a few small counts. All lie end to end in one list.
"""

from typing import Final

from mypy_extensions import i64

from drawfour.engine import fast
from drawfour.engine.fast import WILD, Way


class Weight:
    """An object, because compiled code reads and changes its value without boxing a float."""

    def __init__(self, value: float) -> None:
        self.value = value


class Feature:
    def __init__(self, name: str, start: i64, rows: i64, columns: i64, layers: i64) -> None:
        self.name: Final = name
        self.start: Final = start
        self.columns: Final = columns
        self.layers: Final = layers
        self.end: Final = start + rows * columns * layers

    def at(self, row: i64, column: i64, layer: i64) -> i64:
        return self.start + (row * self.columns + column) * self.layers + layer


FEATURES: Final[list[Feature]] = []


def _feature(name: str, rows: i64, columns: i64, layers: i64 = 1) -> Feature:
    FEATURES.append(Feature(name, FEATURES[-1].end if FEATURES else 0, rows, columns, layers))
    return FEATURES[-1]


# Hand sizes fall into bands: 1, 2, 3, 4, 5 or 6, and more.
BANDS: Final = 6


def band(size: i64) -> i64:
    if size <= 5:
        return size - 1
    return 4 if size == 6 else 5


KINDS: Final = 12
_HEAVY: Final = 4


def kind_of(way: Way) -> i64:
    """Faces of one kind do much the same."""
    effect = way.effect
    if effect == fast.NOTHING:
        return 1 if way.suit == WILD else 0
    if effect == fast.PENALTY:
        return (4 if way.suit == WILD else 2) + (1 if way.amount >= _HEAVY else 0)
    if effect == fast.ROULETTE:
        return 4
    if effect == fast.REVERSE:
        return 6
    if effect == fast.SKIP_ALL or (effect == fast.SKIP and way.amount > 1):
        return 7
    if effect == fast.SKIP:
        return 8
    if effect in (fast.FLIP, fast.DISCARD_ALL):
        return 9
    return 10 if way.moves_hands else 11


# For a play. "Own" is the band of this hand. The follower is whoever moves next, and a manner is
# one of: colored, colored and moving again, wild, wild and moving again.
KIND: Final = _feature("kind", KINDS, 1)
KIND_OWN: Final = _feature("kind, own", KINDS, BANDS)
KIND_NEXT: Final = _feature("kind, next seat", KINDS, BANDS)
KIND_RACE: Final = _feature("kind, own, shortest rival", KINDS, 3, 3)
KIND_AROUND: Final = _feature("kind, seat before, seat after next", KINDS, 3, 3)
KIND_PARTNER: Final = _feature("kind, partner's place, partner", KINDS, 2, 3)
KIND_DECISION: Final = _feature("kind, decision", KINDS, 3)
KIND_WILDS: Final = _feature("kind, wilds left, colored specials left", KINDS, 3, 3)
SUIT_LEFT: Final = _feature("manner, left in its color, own", 4, 5, BANDS)
SUIT_LEFT_FOLLOWER: Final = _feature("left in its color, follower", 5, BANDS)
SUIT_SPECIALS: Final = _feature("manner, specials left in its color, numbers", 4, 3, 3)
SPREAD: Final = _feature("colors left, wilds left, own", 5, 3, BANDS)
SYMBOL_LEFT: Final = _feature("number or manner, left with its symbol, in its color", 3, 3, 3)
TWIN: Final = _feature("number or manner, has a twin, own", 3, 2, BANDS)
CHAIN: Final = _feature("moving again: follow-up, numbers left, rival", 4, 4, 3)
ROOM: Final = _feature("follower's room for the color, follower, liked", 5, BANDS, 2)
ROOM_OWN: Final = _feature("follower's room for the color, own, has the color", 3, BANDS, 2)
LATER_ROOM: Final = _feature("later seat's room for the color, that seat, place", 4, 4, 2)
UNSEEN_SUIT: Final = _feature("share of the color among unseen cards, follower", 8, 3)
UNSEEN_SYMBOL: Final = _feature("unseen cards with its symbol, follower", 8, 3)
KNOWN: Final = _feature("follower's known cards: matches, unknown cards, follower", 3, 3, 3)
BLUFF: Final = _feature("is a bluff, own, own room for the color", 2, BANDS, 3)
SHED: Final = _feature("cards shed by moving hands, wilds given", 13, 3)
SHED_TO: Final = _feature("hand got by moving hands, to a rival", BANDS, 2)
TARGET: Final = _feature("target's hand, is a rival, is next", BANDS, 2, 2)
SWEEP: Final = _feature("cards under a Discard All, own", 5, BANDS)
BACKS: Final = _feature("flip: next seat's wild backs, back colors, next seat", 3, 5, 3)

# For drawing, passing or accepting where a card could be played, and for challenging.
DECLINE: Final = _feature("decline, own, rival", 3, BANDS, BANDS)
DECLINE_HAND: Final = _feature("decline, colors held, wilds held", 3, 5, 3)
DECLINE_ROOM: Final = _feature("decline, next seat's room for the color, next seat", 3, 4, 3)
DECLINE_STACK: Final = _feature("accept, stack", 1, 9)
DOUBT: Final = _feature("challenge: room for the color, accused", 5, BANDS)
DOUBT_KNOWN: Final = _feature("challenge: known to be a bluff or not, own", 3, BANDS)

# For the judge, of one seat's hand. Its place is how many turns away it is.
HAND_SIZE: Final = _feature("judge: size, place", 16, 4)
HAND_RACE: Final = _feature("judge: own, next seat, place", BANDS, BANDS, 2)
HAND_KIND: Final = _feature("judge: each card's kind, own, on turn", KINDS, BANDS, 2)
HAND_SPREAD: Final = _feature("judge: colors, wilds, own", 5, 3, BANDS)
HAND_NUMBERS: Final = _feature("judge: numbers, wilds, colored specials", 6, 3, 3)
HAND_MATCHES: Final = _feature("judge: matching cards, own, place", 8, BANDS, 3)
HAND_PAIRS: Final = _feature("judge: cards that repeat a symbol, own", 4, BANDS)
HAND_BACKS: Final = _feature("judge: wild backs, own", 3, BANDS)
HAND_CARELESS: Final = _feature("judge: played at random, own", 1, BANDS)

# Families that were tuned without them lack the rest, and get zeros. These are for the mercy rule.
# A weight class is one of `weight_of`'s, and a margin one of `margin`'s.
FIRST_OPTIONAL: Final = FEATURES[-1].end
MERCY_OWN: Final = _feature("mercy: weight class, own margin, answering", 8, 6, 2)
MERCY_VICTIM: Final = _feature("mercy: weight class, victim's margin, answering", 8, 6, 2)
MERCY_SELF: Final = _feature("mercy: hits its own player, answers left", 1, 3)
MERCY_GUARD: Final = _feature("mercy: heaviest answer left, own, seat before's margin", 5, BANDS, 6)
MERCY_SHED: Final = _feature("mercy: cards shed by moving hands, heaviest given", 13, 5)
MERCY_ACCEPT: Final = _feature("mercy: accept, margin after it, heaviest answer", 6, 5)
MERCY_HAND: Final = _feature("judge, mercy: size, heaviest answer", 13, 5)

# Only where seats have a mark. A change is 2 if it was on, and 1 more if it then is.
MARK_OWN: Final = _feature("mark: own change, two-way cards left, own", 4, 4, BANDS)
MARK_WAY: Final = _feature("mark: kind, one way or plain or flexed, own", KINDS, 3, BANDS)
MARK_RACE: Final = _feature("mark: kind, flexed, shortest rival", KINDS, 2, BANDS)
MARK_RIVAL: Final = _feature("mark: rival's change, rival, follows", 4, BANDS, 2)
MARK_HAND: Final = _feature("judge, mark: on, two-way cards, own", 2, 4, BANDS)


def margin(room: i64) -> i64:
    """Bands of how many more cards knock a hand out: none, to 3, to 6, to 10, to 16, or more."""
    if room <= 6:
        return 0 if room <= 0 else 1 if room <= 3 else 2
    return 3 if room <= 10 else 4 if room <= 16 else 5


def heft(amount: i64) -> i64:
    """Bands of a penalty: none, to 2, to 4, to 6, or more."""
    return (amount + 1) // 2 if amount <= 6 else 4


def weight_of(way: Way) -> i64:
    """A colored penalty's heft, or three more for a wild one of 4 and up; a roulette is 3."""
    if way.effect == fast.ROULETTE:
        return 3
    if not way.stackable:
        return 0
    return heft(way.amount) + (3 if way.suit == WILD and way.amount > 2 else 0)
