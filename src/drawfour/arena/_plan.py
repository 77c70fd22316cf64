"""What a simulation is to play, and what it has found so far."""

from collections import Counter
from dataclasses import dataclass, field

from drawfour import Rules, __version__
from drawfour.engine import Ring


class SimulationError(Exception):
    """The simulation cannot be run, for a reason that its user can put right."""


@dataclass(frozen=True)
class Plan:
    """A round depends on this and its own number alone, so rounds can be shared out in any way."""

    rules: Rules
    bots: tuple[str, ...]
    seed: int
    most_turns: int = 5000
    version: str = __version__

    def entrant(self, number: int, seat: int) -> int:
        """Which of `bots` has this seat in this round. Seat 0 always starts."""
        return (seat + number) % len(self.bots)

    def seed_for(self, number: int, seat: int | None = None) -> int:
        """The seed of a round's cards, or of the bot in one of its seats."""
        return self.seed | number << 64 | (0 if seat is None else seat + 1) << 96


@dataclass(frozen=True)
class Fault:
    """A bot raised or moved illegally. `record` is the round up to that decision."""

    number: int
    seat: int
    bot: str
    cause: str
    traceback: str
    record: str


@dataclass
class Totals:
    """Its size does not grow with the number of rounds."""

    rounds: int = 0
    moves: int = 0
    bot_wins: Counter[int] = field(default_factory=Counter)
    seat_wins: Counter[int] = field(default_factory=Counter)
    # Finished rounds, by their number of turns.
    lengths: Counter[int] = field(default_factory=Counter)
    fault: Fault | None = None

    def count_wins(self, plan: Plan, number: int, winner: int, times: int) -> None:
        """Rounds that were seated like round `number` and won by this seat."""
        players = len(plan.bots)
        for seat in {winner, Ring(players, plan.rules.teams).partner(winner)}:
            self.seat_wins[seat] += times
            self.bot_wins[plan.entrant(number, seat)] += times

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
            self.rounds + other.rounds,
            self.moves + other.moves,
            self.bot_wins + other.bot_wins,
            self.seat_wins + other.seat_wins,
            self.lengths + other.lengths,
            self.fault or other.fault,
        )
