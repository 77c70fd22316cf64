"""What a simulation is to play, who sits where in it, and what it has found so far."""

import math
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from drawfour import Rules, __version__
from drawfour.engine import Ring

# A large prime, so that a short run samples the orders evenly, and a long one has them all.
_STRIDE = 2_654_435_761
# A bot raised, hung or moved illegally. It has the keys of a forfeit in docs/simulate.md.
Fault = dict[str, Any]


def seating(players: int, number: int, *, teams: bool = False) -> list[int]:
    """The entrant in each seat of that game. Each order round the table is rotated in full.

    With `teams`, entrants who are opposite each other in the list stay so. A seat is worth more
    or less by its place, and also by its neighbors.
    """
    nth, turned = divmod(number, players)
    order = _order(players, nth, teams)
    return order[turned:] + order[:turned]


@lru_cache(maxsize=4096)
def _order(players: int, nth: int, teams: bool) -> list[int]:
    partner, code = Ring(players, teams).partner, nth * _STRIDE
    order, left = [0], [n for n in range(1, players) if n != partner(0)]
    while left:
        code, pick = divmod(code, len(left))
        order.append(left[pick])
        left = [n for n in left if n not in (order[-1], partner(order[-1]))]
    return order + [partner(n) for n in order] if teams else order


def period(players: int) -> int:
    """After this many games the seatings repeat."""
    return math.factorial(players)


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
