"""What a profile has done of the daily deals and the puzzles."""

from msgspec import Struct

from drawfour.table import FinishedRound


class Days(Struct, omit_defaults=True):
    """Stored, so fields may only be added."""

    solved: list[str] = []

    def note(self, finished: FinishedRound) -> None:
        pass

    def joined(self, other: "Days") -> "Days":
        return Days(sorted({*self.solved, *other.solved}))
