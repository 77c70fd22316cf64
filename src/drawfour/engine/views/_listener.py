"""The one way to follow a round: live and with no events, or as `History` reads a seat's."""

from mypy_extensions import i64

from drawfour.engine.cards._faces import Face, Way


class Listener:
    """Told what the whole table sees, just after it happens. Most methods are named for events."""

    def __init__(self) -> None:
        # One bit for each seat on whose behalf it is told `glimpse`.
        self.seats: i64 = 0

    def turn_up(self, face: Face, color: i64) -> None: ...

    def play(self, seat: i64, way: Way, color: i64) -> None: ...

    def discard(self, seat: i64, face: Face) -> None: ...

    def turn_draw(self, seat: i64, color: i64) -> None:
        """The seat draws or presses in place of playing on this color. Cards follow as a `draw`."""

    def dry(self, seat: i64, color: i64) -> None: ...

    def draw(self, seat: i64, count: i64) -> None: ...

    def reveal(self, seat: i64, faces: list[Face]) -> None:
        """The cards of that `draw`, where everyone sees them."""

    def out(self, seat: i64, faces: list[Face]) -> None: ...

    def keep(self, seat: i64) -> None:
        """The event `pass`."""

    def reshuffle(self, count: i64) -> None: ...

    def challenge(self, seat: i64, target: i64, bluff: bool, shown: list[Face]) -> None:
        """`shown` is for the challenger alone."""

    def move_hands(self, came_from: list[int]) -> None:
        """The events `swap` and `pass_hands`: for each seat, whose hand it now holds."""

    def shuffle_hands(self, counts: list[int]) -> None: ...

    def flip(self, face: Face) -> None: ...

    def color(self, seat: i64, color: i64) -> None: ...

    def glimpse(self, seat: i64, holder: i64, faces: list[Face]) -> None:
        """The seat knows another's hand: it has just held it, or seen its backs before a flip."""

    # Only `History` tells the rest, which follow single cards as far as its one seat can.

    def begin(self, counts: list[int], dark: bool, first: i64) -> None:
        """`first` is -1 where the round was not dealt but laid out."""

    def bury(self, face: Face) -> None: ...

    def see_hands(self, own: list[Face], backs: list[list[Face]], in_order: bool) -> None:
        """`in_order` if the seat's own cards are the same ones as before."""

    def see_pile(self, back: Face) -> None: ...

    def see_play(
        self, seat: i64, way: Way, color: i64, decision: i64, place: i64, back: Face | None
    ) -> None:
        """`decision` is -1 for a jump-in, and `place` for another's card."""

    def see_draw(
        self, seat: i64, count: i64, by_choice: bool, faces: list[Face], backs: list[Face]
    ) -> None: ...
