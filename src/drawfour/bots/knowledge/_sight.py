"""All that a policy is given. It holds faces and counts, and has no tie to a round.

`study` reads the seat's own active faces and what lies open on the table. It is given the round
itself or, from a view, one with stand-ins for all else, and a test holds the two to one result.
"""

from typing import Final

from mypy_extensions import i64

from drawfour.bots.knowledge._counts import SymbolCounts, capped, in_suit, suit_unit
from drawfour.bots.knowledge._memory import Recall, Tally
from drawfour.engine import fast
from drawfour.engine.fast import ANSWER, NOBODY, TURN, WILD, Face, Offer, Round, Way

# In place of the turns left, in a round that is not timed.
UNTIMED: Final[i64] = 1 << 40


class Sight(fast.Offers):
    def __init__(self, box: fast.Box, seat: i64, players: i64, tally: Tally) -> None:
        super().__init__(box, players, seat)
        self.tally: Final = tally
        self.recall: Final = Recall(seat, players)
        self.size: i64 = 0
        # One bit a seat.
        self.exposed: i64 = 0

        # The rest is filled in only for a policy that `studies`.
        self.color: i64 = fast.NO_COLOR
        self.marks: i64 = 0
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
        self.two_way: i64 = 0
        # Flip: the backs of the next seat's hand, by suit.
        self.next_backs: i64 = 0
        # Under the mercy rule: the two greatest penalties in the hand, which answer a stack.
        self.heaviest: i64 = 0
        self.second_heaviest: i64 = 0
        # Last, since compiled code checks every read of what is set after a method's call.
        self.ally: Final = self.partner(seat)

    def glance(self, r: Round) -> None:
        self.size, self.exposed = len(r.hands[self.seat]), r.exposed

    def study(self, r: Round, closely: bool) -> None:
        """Only a policy that `remembers` looks `closely`."""
        self.color, self.marks = r.color, r.marks
        penalty = r.penalty
        self.stack, self.accused = 0, NOBODY
        if penalty is not None:
            self.stack, self.accused = penalty.amount, penalty.by
        self.counts = self.suits = self.specials = self.next_backs = 0
        self.points = self.two_way = self.heaviest = self.second_heaviest = 0
        self.symbols.clear()
        for seat in range(r.players):
            self.counts |= capped(len(r.hands[seat]), 63) << (seat * 6)
        for card in r.hands[self.seat]:
            face = r.face(card)
            unit = suit_unit(face.suit)
            self.suits += unit
            if not face.number:
                self.specials += unit
            if closely:
                self._hold(face)
        if closely and r.box.two_sided:
            for card in r.hands[self.ahead(1)]:
                self.next_backs += suit_unit(r.back(card).suit)

    def _hold(self, way: Face) -> None:
        self.symbols.add(way)
        self.two_way += i64(way.flex is not None)
        self.points += way.points
        if way.stackable and way.amount > self.second_heaviest:
            self.second_heaviest = min(way.amount, self.heaviest)
            self.heaviest = max(way.amount, self.heaviest)

    def count(self, seat: i64) -> i64:
        return self.counts >> (seat * 6) & 63

    def ahead(self, steps: i64) -> i64:
        """The seat that many places on, or with -1 back, in the direction of play."""
        return self.beyond(self.seat, steps)

    def follower(self, way: Way, struck: bool) -> i64:
        """Who is likely to move after this card, or with `struck` whom its last effect hits."""
        if self.decision == ANSWER and way.deflects:
            # The penalty goes on, and nobody else is skipped.
            return self.ahead((1 if struck else 2) * (-1 if way.effect == fast.REVERSE else 1))
        sense: i64 = 1
        steps: i64 = 1
        for effect in way.does:
            if effect.kind == fast.REVERSE:
                sense = -sense
                steps = 1 + effect.amount * i64(self.seats_in() == 2)
            elif struck and effect is way.does[-1]:
                break
            elif effect.kind == fast.SKIP:
                steps += capped(effect.amount, self.seats_in() - 1)
            elif effect.kind == fast.SKIP_ALL:
                steps += self.seats_in() - 1
            elif effect.kind == fast.PENALTY or effect.kind == fast.ROULETTE:
                steps += 1
        return self.ahead(sense * steps)

    def size_after(self, way: Way, target: i64) -> i64:
        """How many cards this seat holds once a card that moves hands has done so."""
        if way.effect == fast.SWAP or way.effect == fast.PASS_HANDS:
            return self.count(target if way.effect == fast.SWAP else self.ahead(-1))
        total: i64 = -1
        for seat in range(self.players):
            total += self.count(seat)
        return total // self.seats_in()

    def marks_after(self, way: Way) -> i64:
        """Bots heed an edition's first mark, whose bit for a seat is that seat's own."""
        return fast.marks_after(self.box, self.marks, self.in_bits(), self.seat, way)

    def would_bluff(self, way: Way) -> bool:
        """Of a restricted card."""
        wilds = way.last_wild and in_suit(self.suits, WILD) > 1
        return wilds or in_suit(self.suits, self.color & 3) > 0

    def names_color(self) -> bool:
        return self.decision == fast.COLOR or self.decision == fast.GAMBLE

    def room_left(self, seat: i64) -> i64:
        """How many more cards would knock this seat out."""
        return self.box.mercy - self.count(seat)

    def has_choice(self) -> bool:
        return self.options > 0 or self.allows(fast.CHALLENGE) or self.names_color()

    def one_plain_play(self) -> bool:
        """Whether a number that does nothing is all that there is to play, so no thought is due."""
        return self.options == 1 and self.playable[0].plain and not self.playable[0].flexed

    def is_rival(self, seat: i64) -> bool:
        return seat != self.seat and seat != self.ally and self.is_in(seat)

    def naming(self, suit: i64) -> Offer:
        return fast.NAME_COLOR[suit + 4 if self.dark else suit]

    def decline(self) -> Offer:
        """On turn, the answer that plays no card."""
        if self.decision == TURN:
            return fast.DRAW
        return fast.ACCEPT if self.decision == ANSWER else fast.PASS


class Reader:
    """Gives the sights of one seat's views of one round."""

    def __init__(self, known: fast.Knowledge) -> None:
        r = known.round
        self._sight: Final = Sight(r.box, known.seat, r.players, Tally(r.players))
        self._sight.tally.keep_for(self._sight.recall)
        self.history: Final = fast.History(known, self._sight.tally)

    def sight(self, known: fast.Knowledge, remembering: bool, turns_left: int | None) -> Sight:
        s = self._sight
        if remembering:
            self.history.catch_up(known)
        known.offer(s)
        s.glance(known.round)
        s.study(known.round, True)
        s.turns_left = UNTIMED if turns_left is None else min(turns_left, int(UNTIMED))
        return s
