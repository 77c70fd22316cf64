from collections.abc import Iterator
from dataclasses import dataclass, field

from drawfour.engine import Step
from drawfour.record._playback import Position, fold, snapshot


@dataclass
class RecordedRound:
    """One round, which stands alone.

    `names`, `bots` (a level or `None`) and the starting `scores` are by seat. `steps` has the deal
    and then each move, as on the lines of the file.
    """

    number: int
    names: list[str | None]
    bots: list[str | None]
    scores: list[int]
    steps: list[Step] = field(repr=False)
    # Where each step stood in the file that it was read from.
    _lines: list[int] = field(default_factory=list, init=False, repr=False, compare=False)

    @property
    def finished(self) -> bool:
        return bool(self.steps[-1]["events"][-1]["type"] == "round_end")

    def positions(self) -> Iterator[Position]:
        """Plays the round back: the position after each step."""
        position = Position()
        for step in self.steps:
            for event in step["events"]:
                fold(position, event)
            yield snapshot(position)
