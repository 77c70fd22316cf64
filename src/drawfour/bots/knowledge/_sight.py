"""All that a policy is given. It holds faces and counts, and has no tie to a round.

`study` reads the seat's own active faces and what lies open on the table. It is given the round
itself or, from a view, one with stand-ins for all else, and a test holds the two to one result.
"""

from typing import Final

from mypy_extensions import i64

from drawfour.bots.knowledge._counts import SymbolCounts, capped, in_suit, suit_unit
from drawfour.engine import fast
from drawfour.engine.fast import NO_COLOR, NOBODY, WILD, Face, Offer, Round, Way

# Four counts of 14 bits, each with a spare bit above it for the carry.
_EACH: Final = 1 | 1 << 15 | 1 << 30 | 1 << 45
_COUNT: Final = (1 << 14) - 1
_MORE_THAN_A_HAND: Final = 1000
# In place of the turns left, in a round that is not timed.
UNTIMED: Final[i64] = 1 << 40


class Trail:
    """What the play of one hand has given away. It follows the hand from seat to seat."""

    def __init__(self) -> None:
        self.rooms: i64 = _MORE_THAN_A_HAND * _EACH
        # The suit that its holder last turned play to.
        self.liked: i64 = WILD

    def forget(self) -> None:
        self.rooms = _MORE_THAN_A_HAND * _EACH
        self.liked = WILD

    def room(self, suit: i64) -> i64:
        """How many of its cards may be of this suit: those taken since it last drew on it."""
        return self.rooms >> (suit * 15) & _COUNT

    def lacks(self, color: i64) -> None:
        if color != NO_COLOR:
            self.rooms &= ~(_COUNT << ((color & 3) * 15))
            if self.liked == color & 3:
                self.liked = WILD

    def loses(self, suit: i64) -> None:
        if suit != WILD and self.room(suit) > 0:
            self.rooms -= 1 << (suit * 15)


class Tally(fast.Listener):
    """What anyone at the table could have noted down. It also keeps some seats' `recalls`."""

    def __init__(self, players: i64) -> None:
        super().__init__()
        self.recalls: Final[list[Recall]] = []
        self.trails = [Trail() for _ in range(players)]
        self.in_force: i64 = NO_COLOR
        # The color under the top card, by which a bluff is judged.
        self.before: i64 = NO_COLOR
        # The discards that were seen on the side in play, on the other side, and on top.
        self.suits: i64 = 0
        self.symbols = SymbolCounts()
        self.other_suits: i64 = 0
        self.other_symbols = SymbolCounts()
        self.top: Way | None = None
        # Four bits a seat: the suits that it has played a wild on since it last got cards.
        self.denied: i64 = 0
        # One bit a seat: found to have held such a suit after all, and challenged in vain.
        self.loose: i64 = 0
        self.cleared: i64 = 0

    def keep_for(self, recall: "Recall") -> None:
        self.recalls.append(recall)
        self.seats |= 1 << recall.seat

    def become(self, other: "Tally") -> None:
        for seat in range(len(self.trails)):
            trail, model = self.trails[seat], other.trails[seat]
            trail.rooms, trail.liked = model.rooms, model.liked
        self.in_force, self.before = other.in_force, other.before
        self.suits, self.other_suits = other.suits, other.other_suits
        self.symbols.become(other.symbols)
        self.other_symbols.become(other.other_symbols)
        self.top = other.top
        self.denied, self.loose, self.cleared = other.denied, other.loose, other.cleared

    def _count(self, face: Way) -> None:
        self.suits += suit_unit(face.suit)
        self.symbols.add(face)

    def _lay(self, face: Way) -> None:
        self.top = face
        self._count(face)

    def turn_up(self, face: Face, color: i64) -> None:
        self._lay(face)
        self.in_force = color

    def play(self, seat: i64, way: Way, color: i64) -> None:
        self._lay(way)
        for recall in self.recalls:
            recall.lose(seat, way)
        trail = self.trails[seat]
        trail.loses(way.suit)
        if color != NO_COLOR and (color != self.in_force or way.suit == WILD):
            trail.liked = color & 3
        if way.suit != WILD:
            self.loose |= (self.denied >> (4 * seat + way.suit) & 1) << seat
        elif self.in_force != NO_COLOR:
            self.denied |= 1 << (4 * seat + (self.in_force & 3))
        self.before = self.in_force
        self.in_force = color

    def discard(self, seat: i64, face: Face) -> None:
        self._count(face)
        self.trails[seat].lacks(face.color_id)
        for recall in self.recalls:
            recall.lose(seat, face)

    def turn_draw(self, seat: i64, color: i64) -> None:
        self.trails[seat].lacks(self.in_force)

    def draw(self, seat: i64, count: i64) -> None:
        trail = self.trails[seat]
        trail.rooms = (trail.rooms + count * _EACH) & (_COUNT * _EACH)
        self.denied &= ~(15 << (4 * seat))

    def reveal(self, seat: i64, faces: list[Face]) -> None:
        for recall in self.recalls:
            if seat != recall.seat:
                recall.known[seat] = recall.known[seat] + faces

    def challenge(self, seat: i64, target: i64, bluff: bool, shown: list[Face]) -> None:
        if bluff:
            self.loose |= 1 << target
        else:
            self.cleared |= 1 << target
        self.glimpse(seat, target, shown)

    def out(self, seat: i64, faces: list[Face]) -> None:
        for face in faces:
            self._count(face)
        for recall in self.recalls:
            recall.known[seat] = []

    def keep(self, seat: i64) -> None:
        self.trails[seat].lacks(self.in_force)

    def reshuffle(self, count: i64) -> None:
        self.suits = self.other_suits = 0
        self.symbols.clear()
        self.other_symbols.clear()
        if self.top is not None:
            self._count(self.top)

    def move_hands(self, came_from: list[int]) -> None:
        self.trails = [self.trails[seat] for seat in came_from]
        self.denied = 0
        for recall in self.recalls:
            recall.known = [recall.known[seat] for seat in came_from]
            recall.known[recall.seat] = []

    def glimpse(self, seat: i64, holder: i64, faces: list[Face]) -> None:
        for recall in self.recalls:
            if recall.seat == seat:
                recall.known[holder] = faces

    def shuffle_hands(self, counts: list[int]) -> None:
        for recall in self.recalls:
            recall.forget()
        self.denied = 0
        for trail in self.trails:
            trail.forget()

    def flip(self, face: Face) -> None:
        self.suits, self.other_suits = self.other_suits, self.suits
        self.symbols, self.other_symbols = self.other_symbols, self.symbols
        self.top = face
        self.in_force = face.color_id
        self.denied = 0
        for trail in self.trails:
            trail.forget()

    def color(self, seat: i64, color: i64) -> None:
        self.in_force = color
        self.trails[seat].liked = color & 3


class Recall:
    """The faces that one seat has seen and knows to be in the others' hands."""

    def __init__(self, seat: i64, players: i64) -> None:
        self.seat: Final = seat
        self.known: list[list[Face]] = [[] for _ in range(players)]

    def become(self, other: "Recall") -> None:
        for seat in range(len(self.known)):
            if self.known[seat] or other.known[seat]:
                self.known[seat] = other.known[seat].copy()

    def lose(self, seat: i64, way: Way) -> None:
        known = self.known[seat]
        for index in range(len(known)):
            if known[index].index == way.index:
                known.pop(index)
                return

    def forget(self) -> None:
        for seat in range(len(self.known)):
            if self.known[seat]:
                self.known[seat] = []


class Sight(fast.Offers):
    def __init__(self, box: fast.Box, seat: i64, players: i64, tally: Tally) -> None:
        super().__init__(box, players, seat)
        self.tally: Final = tally
        self.recall: Final = Recall(seat, players)
        self.size: i64 = 0
        # One bit a seat.
        self.exposed: i64 = 0

        # The rest is filled in only for a policy that `studies`.
        self.color: i64 = NO_COLOR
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
        if self.decision == fast.ANSWER and way.deflects:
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
        if self.decision == fast.TURN:
            return fast.DRAW
        return fast.ACCEPT if self.decision == fast.ANSWER else fast.PASS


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
