"""A way to follow a round that builds no events, for bots in simulations and searches."""

from mypy_extensions import i64

from drawfour.engine.cards._faces import Face


class Listener:
    """Told what the whole table sees, just after it happens. Each method is named for its event."""

    def turn_up(self, face: Face) -> None: ...

    def play(self, seat: i64, face: Face, color: i64) -> None: ...

    def discard(self, seat: i64, face: Face) -> None: ...

    def turn_draw(self, seat: i64) -> None:
        """The seat draws or presses in place of a play. Any cards follow as a `draw`."""

    def draw(self, seat: i64, count: i64) -> None: ...

    def reveal(self, seat: i64, faces: list[Face]) -> None:
        """The cards of that `draw`, where everyone sees them."""

    def out(self, seat: i64, faces: list[Face]) -> None: ...

    def keep(self, seat: i64) -> None:
        """The event `pass`."""

    def reshuffle(self) -> None: ...

    def challenge(self, seat: i64, target: i64) -> None: ...

    def move_hands(self, came_from: list[int]) -> None:
        """The events `swap` and `pass_hands`: for each seat, whose hand it now holds."""

    def shuffle_hands(self) -> None: ...

    def flip(self, face: Face) -> None: ...

    def color(self, seat: i64, color: i64) -> None: ...
