"""What a simulation is to play, and what it has found so far."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from drawfour import Rules, __version__
from drawfour.arena._seating import seating
from drawfour.engine import Ring

# A bot raised, hung or moved illegally. It has the keys of a forfeit in docs/simulate.md.
Fault = dict[str, Any]


class SimulationError(ValueError):
    """A run cannot start or go on. It has the `results` so far, and a bot's `fault`, if any."""

    results: dict[str, Any] | None = None
    fault: Fault | None = None


def check_version(version: str) -> None:
    if version != __version__:
        raise SimulationError(f"A worker has drawfour {__version__}, but this is {version}.")


@dataclass(frozen=True)
class Plan:
    """A round depends on this and its own number alone, so rounds can be shared out in any way."""

    rules: Rules
    bots: tuple[str, ...]
    seed: int
    most_turns: int = 5000
    # Where each bot that is no level comes from, by its name.
    sources: dict[str, Any] = field(default_factory=dict)
    version: str = __version__

    def entrants(self, number: int) -> list[int]:
        """Which of `bots` has each seat in this round. Seat 0 always starts."""
        return seating(len(self.bots), number, teams=self.rules.teams)

    def names(self, number: int) -> tuple[str, ...]:
        return tuple(self.bots[entrant] for entrant in self.entrants(number))

    def seed_for(self, number: int, seat: int | None = None) -> int:
        """The seed of a round's cards, or of the bot in one of its seats."""
        return self.seed | number << 64 | (0 if seat is None else seat + 1) << 96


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
            self.bot_wins[plan.entrants(number)[seat]] += times

    def add(self, other: "Totals") -> None:
        self.rounds += other.rounds
        self.moves += other.moves
        self.bot_wins += other.bot_wins
        self.seat_wins += other.seat_wins
        self.lengths += other.lengths
