"""All that a policy is given. It holds faces and counts, and has no tie to a round.

A sight is filled in from a view (`_reading`) or, where speed matters, straight from the round
(`_lineup`). The policies cannot tell which.
"""

from typing import Final

from mypy_extensions import i64

from drawfour.bots._choices import ACCEPT, DRAW, PASS, WAIT
from drawfour.bots.knowledge._counts import SymbolCounts, capped, suit_unit
from drawfour.bots.knowledge._memory import Recall, Tally
from drawfour.engine.fast import (
    ANSWER,
    COLOR,
    DRAWN,
    GAMBLE,
    MORE,
    NO_COLOR,
    NOBODY,
    PENALTY,
    REVERSE,
    ROULETTE,
    SKIP,
    SKIP_ALL,
    TURN,
    Box,
    Face,
    Ring,
)

# In place of a decision, for a seat that is not on turn.
NOT_ON_TURN: Final[i64] = -1
# In place of the turns left, in a round that is not timed.
UNTIMED: Final[i64] = 1 << 40


class Sight(Ring):
    def __init__(self, box: Box, seat: i64, players: i64, tally: Tally) -> None:
        super().__init__(players, box.teams, 1)
        # The rules and the printed deck, which are no secret.
        self.box: Final = box
        self.seat: Final = seat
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
        # About how many turns the table has before time is called, this one included.
        self.turns_left: i64 = UNTIMED
        self.stack: i64 = 0
        # Whose penalty awaits an answer.
        self.accused: i64 = NOBODY
        self.counts: i64 = 0
        # The hand's cards by symbol and by suit, and its specials by suit.
        self.symbols: Final = SymbolCounts()
        self.suits: i64 = 0
        self.specials: i64 = 0
        self.points: i64 = 0
        # Flip, when a flip card can be played: the backs of the next seat's hand, by suit.
        self.next_backs: i64 = 0
        # Under the mercy rule: the two greatest penalties in the hand, which answer a stack.
        self.heaviest: i64 = 0
        self.second_heaviest: i64 = 0
        # Last, since compiled code checks every read of what is set after a method's call.
        self.ally: Final = self.partner(seat)

    def clear(self) -> None:
        self.counts = self.suits = self.specials = self.next_backs = 0
        self.symbols.clear()
        self.points = self.heaviest = self.second_heaviest = 0

    def hold(self, face: Face) -> None:
        unit = suit_unit(face.suit)
        self.suits += unit
        if not face.number:
            self.specials += unit

    def hold_closely(self, face: Face) -> None:
        """What only a policy that `remembers` looks at."""
        self.symbols.add(face)
        self.points += face.points
        if face.stackable and face.amount > self.second_heaviest:
            self.second_heaviest = min(face.amount, self.heaviest)
            self.heaviest = max(face.amount, self.heaviest)

    def note_count(self, seat: i64, count: i64) -> None:
        self.counts |= capped(count, 63) << (seat * 6)

    def count(self, seat: i64) -> i64:
        return self.counts >> (seat * 6) & 63

    def ahead(self, steps: i64) -> i64:
        """The seat that many places on, or with -1 back, in the direction of play."""
        return self.beyond(self.seat, steps)

    def follower(self, face: Face, struck: bool) -> i64:
        """Who is likely to move after this card, or with `struck` whom its last effect hits."""
        if self.decision == ANSWER and face.deflects:
            # The penalty goes on, and nobody else is skipped.
            return self.ahead((1 if struck else 2) * (-1 if face.effect == REVERSE else 1))
        way: i64 = 1
        steps: i64 = 1
        for effect in face.does:
            if effect.kind == REVERSE:
                way = -way
                steps = 1 + (effect.amount if self.seats_in() == 2 else 0)
            elif struck and effect is face.does[-1]:
                break
            elif effect.kind == SKIP:
                steps += capped(effect.amount, self.seats_in() - 1)
            elif effect.kind == SKIP_ALL:
                steps += self.seats_in() - 1
            elif effect.kind == PENALTY or effect.kind == ROULETTE:
                steps += 1
        return self.ahead(way * steps)

    def names_color(self) -> bool:
        return self.decision == COLOR or self.decision == GAMBLE

    def room_left(self, seat: i64) -> i64:
        """How many more cards would knock this seat out."""
        return self.box.mercy - self.count(seat)

    def has_choice(self) -> bool:
        return self.options > 0 or self.may_challenge or self.names_color()

    def one_plain_play(self) -> bool:
        """Whether a number that does nothing is all that there is to play, so no thought is due."""
        return self.options == 1 and self.playable[0].plain

    def is_rival(self, seat: i64) -> bool:
        return seat != self.seat and seat != self.ally and self.is_in(seat)

    def first_color(self) -> i64:
        return 4 if self.dark else 0

    def decline(self) -> i64:
        """The choice that plays no card."""
        if self.decision == TURN:
            return DRAW
        if self.decision == DRAWN or self.decision == MORE:
            return PASS
        return ACCEPT if self.decision == ANSWER else WAIT
