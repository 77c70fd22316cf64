"""What a seat remembers of a round: a `Tally` of what all saw, and its own `Recall`."""

from typing import Final

from mypy_extensions import i64

from drawfour.bots.knowledge._counts import SymbolCounts, suit_unit
from drawfour.engine.fast import NO_COLOR, WILD, Face, Listener, Way

# Four counts of 14 bits, each with a spare bit above it for the carry.
_EACH: Final = 1 | 1 << 15 | 1 << 30 | 1 << 45
_COUNT: Final = (1 << 14) - 1
_MORE_THAN_A_HAND: Final = 1000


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


class Tally(Listener):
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
