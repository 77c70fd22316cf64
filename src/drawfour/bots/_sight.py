"""All that a policy is given. It holds faces and counts, and has no tie to a round.

A sight is filled in from a view (`_reading`) or, where speed matters, straight from the round
(`_table`). The policies cannot tell which.
"""

from typing import Final

from mypy_extensions import i64

from drawfour.bots._choices import ACCEPT, DRAW, PASS, WAIT
from drawfour.bots._counting import capped, suit_unit, symbol_unit
from drawfour.bots._memory import Recall, Tally
from drawfour.engine._box import Box
from drawfour.engine._cards import NO_COLOR, Face
from drawfour.engine._round import ANSWER, DRAWN, TURN

# In place of a decision, for a seat that is not on turn.
NOT_ON_TURN: Final[i64] = -1


class Sight:
    def __init__(self, box: Box, seat: i64, players: i64, tally: Tally) -> None:
        # The rules and the printed deck, which are no secret.
        self.box: Final = box
        self.seat: Final = seat
        self.players: Final = players
        self.partner: Final[i64] = (seat + players // 2) % players if box.teams else seat
        self.tally: Final = tally
        self.recall: Final = Recall(seat, players)

        self.decision: i64 = NOT_ON_TURN
        self.size: i64 = 0
        # The first `options` entries are the cards that can be played, in the hand's order.
        self.playable: Final[list[Face]] = [card.light for card in box.deck]
        self.options: i64 = 0
        self.may_decline = False
        self.may_challenge = False
        # One bit a seat.
        self.exposed: i64 = 0
        self.dark = False

        # The rest is filled in only for a policy that `studies`.
        self.color: i64 = NO_COLOR
        self.direction: i64 = 1
        self.stack: i64 = 0
        self.counts: i64 = 0
        # The hand's cards by suit, its specials by suit, and its cards by symbol.
        self.suits: i64 = 0
        self.specials: i64 = 0
        self.symbols: i64 = 0
        # Flip, when a flip card can be played: the backs of the next seat's hand, by suit.
        self.next_backs: i64 = 0

    def clear(self) -> None:
        self.counts = self.suits = self.specials = self.symbols = self.next_backs = 0

    def hold(self, face: Face) -> None:
        unit = suit_unit(face.suit)
        self.suits += unit
        if not face.number:
            self.specials += unit
        self.symbols += symbol_unit(face)

    def note_count(self, seat: i64, count: i64) -> None:
        self.counts |= capped(count, 63) << (seat * 6)

    def count(self, seat: i64) -> i64:
        return self.counts >> (seat * 6) & 63

    def ahead(self, steps: i64) -> i64:
        """The seat that many places on, or with -1 back, in the direction of play."""
        seat = self.seat + steps * self.direction
        while seat < 0:
            seat += self.players
        while seat >= self.players:
            seat -= self.players
        return seat

    def is_rival(self, seat: i64) -> bool:
        return seat != self.seat and seat != self.partner

    def first_color(self) -> i64:
        return 4 if self.dark else 0

    def decline(self) -> i64:
        """The choice that plays no card."""
        if self.decision == TURN:
            return DRAW
        if self.decision == DRAWN:
            return PASS
        return ACCEPT if self.decision == ANSWER else WAIT
