"""What a table hands over to be stored."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from drawfour.engine import Step
from drawfour.protocol.states import Phase
from drawfour.table.log._entries import Entry
from drawfour.table.log._setup import Player
from drawfour.table.solo._rivals import rival_at


@dataclass(frozen=True)
class FinishedRound:
    """In parts that the table's next change leaves alone. The lists are by seat.

    A guest's browser stores it, so fields may only be added.
    """

    code: str
    at: float
    number: int
    rules: dict[str, Any]
    steps: list[Step]
    players: list[Player]
    partners: list[int]
    rated: bool = False
    lesson: bool = False
    # The indexes of the steps that the timer or a stand-in made for a person.
    automatic: list[int] = field(default_factory=list)
    # The ids of the people whose round a stand-in finished.
    stood_in: list[int] = field(default_factory=list)
    # In a timed round, about how many turns were left before each step after the deal.
    countdown: list[int] = field(default_factory=list)
    ended_by_host: bool = False
    # The date of a daily deal, or the name of a puzzle.
    day: date | None = None
    puzzle: str | None = None

    @property
    def rival(self) -> str | None:
        return rival_at(self.rules, self.players)

    def walked_away(self, seat: int) -> bool:
        return self.players[seat].id in self.stood_in

    def shared_device(self, seat: int) -> bool:
        return any(other.beside == self.players[seat].id for other in self.players)

    def won(self, seat: int) -> bool:
        """A round that a stand-in finishes is lost, however it ends."""
        winner = self.steps[-1]["events"][-1]["round_winner"]
        return winner in (seat, self.partners[seat]) and not self.walked_away(seat)

    def place(self, seat: int) -> int:
        """For ratings: the winner, then the others, then those who walked away."""
        return 0 if self.won(seat) else 2 if self.walked_away(seat) else 1


class Recorded(NamedTuple):
    """An entry with its place in the log, and what it means beyond the table."""

    code: str
    seq: int
    entry: Entry
    body: bytes
    phase: Phase
    # Who has just sat down.
    seated: tuple[Player, ...] = ()
    # Whether the table's public listing may have changed.
    relist: bool = False
    finished: FinishedRound | None = None
