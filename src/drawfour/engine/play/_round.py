"""The state of a round: plain data that can be copied or saved at any decision."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, get_args

from mypy_extensions import i64

from drawfour.engine.cards._box import Box
from drawfour.engine.cards._faces import COLORS, MARK_BITS, NO_COLOR, Card, Face, Way, names
from drawfour.engine.events import Decision, Ending, Side
from drawfour.engine.play._chance import Chance
from drawfour.engine.play._ring import NOBODY, Ring
from drawfour.engine.views._listener import Listener
from drawfour.engine.views._log import Log

# What the seat on turn owes, in the order of `Decision`. A gamble is the color for a roulette.
TURN: Final = 0
DRAWN: Final = 1
ANSWER: Final = 2
COLOR: Final = 3
MORE: Final = 4
GAMBLE: Final = 5
DECISIONS: Final[list[Decision]] = list(get_args(Decision))
_NONE: Final[list[int]] = []
_NO_LISTENERS: Final[list[Listener]] = []
# What is saved as it is.
_PLAIN: Final = (
    "presses", "dark", "color", "direction", "turn", "decision", "after_color", "exposed",
    "jump_in", "dry_draws", "out", "gone", "round_winner", "winner", "ending", "gains", "marks",
)  # fmt: skip


class Penalty:
    """What `victim` owes: `amount`, in the unit of `way`, the last play that added to it."""

    def __init__(
        self, by: i64, victim: i64, amount: i64, way: Way, shown: list[Card] | None, bluff: bool
    ) -> None:
        self.by: Final = by
        self.victim: Final = victim
        self.amount: Final = amount
        self.way: Final = way
        # Where it can be challenged: the hand as it was just after the card, and the verdict.
        self.shown: Final = shown
        self.bluff: Final = bluff


class Round(Ring):
    def __init__(
        self, box: Box, chance: Chance, log: Log | None, first: i64, scores: list[int]
    ) -> None:
        super().__init__(len(scores), box.teams, 1)
        self.box: Final = box
        self.chance = chance
        # None where nobody listens, as in simulations: no event is built then.
        self.log = log
        # Lists that are seldom used are replaced, never changed, so that rounds can share them.
        self.listeners = _NO_LISTENERS
        self.first = first
        self.scores = scores
        # Bursts that the launcher gives before it turns to chance, next first.
        self.presses = _NONE

        self.hands: list[list[Card]] = [[] for _ in scores]
        # Both piles have their top card last.
        self.pile: list[Card] = []
        self.discards: list[Card] = []
        self.dark = False
        self.color: i64 = NO_COLOR
        self.turn: i64 = first
        self.decision: i64 = TURN
        # Who plays once a color is named.
        self.after_color: i64 = NOBODY
        # The one that awaits an answer.
        self.penalty: Penalty | None = None

        # One bit a seat.
        self.exposed: i64 = 0
        # The same for each of the edition's marks, `MARK_BITS` apart.
        self.marks: i64 = 0
        self.jump_in = False
        self.dry_draws: i64 = 0

        # The seats that are out, in the order they left.
        self.gone: list[int] = _NONE

        self.round_winner: i64 = NOBODY
        self.winner: i64 = NOBODY
        self.ending: Ending = "out"
        self.gains: list[int] = _NONE

    def face(self, card: Card) -> Face:
        return card.dark if self.dark else card.light

    def back(self, card: Card) -> Face:
        return card.light if self.dark else card.dark

    def top(self) -> Face:
        return self.face(self.discards[-1])

    def side(self) -> Side:
        return "dark" if self.dark else "light"

    def first_color(self) -> i64:
        """The side in play has this color and the three after it."""
        return 4 if self.dark else 0

    def colors(self) -> list[str]:
        return COLORS[self.first_color() : self.first_color() + 4]

    def can_challenge(self) -> bool:
        return self.penalty is not None and self.penalty.shown is not None

    def exposed_seats(self) -> list[int]:
        return [n for n in range(self.players) if self.exposed >> n & 1] if self.exposed else []

    def marks_by_name(self) -> dict[str, list[bool]]:
        return {
            mark.name: [
                self.marks >> (MARK_BITS * n + seat) & 1 == 1 for seat in range(self.players)
            ]
            for n, mark in enumerate(self.box.marks)
        }

    def set_marks(self, named: Mapping[str, Sequence[bool]]) -> None:
        """A mark that is not named is as at a deal."""
        self.marks = 0
        for n, mark in enumerate(self.box.marks):
            for seat, on in enumerate(named.get(mark.name, [mark.starts_on] * self.players)):
                self.marks |= int(on) << (MARK_BITS * n + seat)

    def copy(self) -> "Round":
        log = None if self.log is None else self.log.copy()
        twin = Round(self.box, self.chance.copy(), log, self.first, self.scores.copy())
        twin.presses = self.presses
        twin.hands = [hand.copy() for hand in self.hands]
        twin.pile = self.pile.copy()
        twin.discards = self.discards.copy()
        twin.dark = self.dark
        twin.color = self.color
        twin.direction = self.direction
        twin.turn = self.turn
        twin.decision = self.decision
        twin.after_color = self.after_color
        twin.out, twin.gone = self.out, self.gone
        twin.penalty = self.penalty
        twin.exposed, twin.marks = self.exposed, self.marks
        twin.jump_in = self.jump_in
        twin.dry_draws = self.dry_draws
        twin.round_winner = self.round_winner
        twin.winner = self.winner
        twin.ending, twin.gains = self.ending, self.gains
        return twin


def save(r: Round) -> dict[str, Any]:
    """As plain values, since compiled objects cannot be pickled as they are."""
    p = r.penalty
    return {
        **{name: getattr(r, name) for name in (*_PLAIN, "chance", "first", "scores")},
        "steps": None if r.log is None else r.log.steps,
        "hands": [names(hand) for hand in r.hands],
        "pile": names(r.pile),
        "discards": names(r.discards),
        "penalty": p
        and (p.by, p.victim, p.amount, p.way.offer, p.shown and names(p.shown), p.bluff),
    }


def restore(box: Box, saved: dict[str, Any]) -> Round:
    def cards(listed: list[str]) -> list[Card]:
        return [box.cards[name] for name in listed]

    log = None if saved["steps"] is None else Log(saved["steps"])
    r = Round(box, saved["chance"], log, saved["first"], saved["scores"])
    for name in _PLAIN:
        setattr(r, name, saved[name])
    r.hands = [cards(hand) for hand in saved["hands"]]
    r.pile = cards(saved["pile"])
    r.discards = cards(saved["discards"])
    if saved["penalty"]:
        by, victim, amount, offer, shown, bluff = saved["penalty"]
        way = box.offers[offer].way
        assert way is not None
        r.penalty = Penalty(by, victim, amount, way, shown and cards(shown), bluff)
    return r
