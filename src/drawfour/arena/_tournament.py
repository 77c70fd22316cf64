"""Every line-up of some bots, on the same deals, and the ranking that follows."""

import contextlib
import math
import secrets
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, combinations
from typing import Any

from drawfour import Rules
from drawfour.arena._by_views import BotError
from drawfour.arena._entrants import checked_names
from drawfour.arena._games import Outcome, Schedule, Umpire, play_games
from drawfour.arena._plan import Fault, SimulationError
from drawfour.arena._running import dask, in_order
from drawfour.arena._summary import rate
from drawfour.engine import MAX_PLAYERS, MIN_PLAYERS, check_players, quoted, whole_number
from drawfour.pool import cores

MOST_BOTS = 100
MOST_LINEUPS = 100_000
FAULTS_KEPT = 100
_USUAL_ROUNDS = 200
# Each worker keeps a process for each bot.
_USUAL_PROCESSES = 64
# Games for each worker that go on while an earlier one waits for a slow bot.
_AHEAD = 50


def tournament(
    bots: Sequence[str],
    rules: Rules | None = None,
    *,
    rounds: int | None = None,
    matches: int | None = None,
    seats: int = 2,
    move_seconds: float = 5.0,
    seed: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> dict[str, Any]:
    """What `drawfour tournament --json` prints, but a forfeit's `record` is its text, not a path.

    It is no sandbox: a bot's code can do all that its user can.
    """
    names, rules = checked_names(bots), Rules() if rules is None else rules
    if rounds is not None and matches is not None:
        raise SimulationError("Give either rounds or matches, not both.")
    unit, each = ("rounds", rounds) if matches is None else ("matches", matches)
    each = _USUAL_ROUNDS if each is None else whole_number(unit, each, 1, 2**32 - 1)
    if not (isinstance(move_seconds, int | float) and 0 < move_seconds <= 3600):
        raise SimulationError(f"A move has above 0 and up to 3600 s, not {quoted(move_seconds)}.")
    # Too many for a bot to try them all, and few enough for any reader of JSON.
    seed = secrets.randbits(53) if seed is None else whole_number("seed", seed, 0, 2**64 - 1)
    lineups = _lineups(len(names), whole_number("seats", seats, MIN_PLAYERS, MAX_PLAYERS))
    check_players(rules, len(lineups[0]))
    if workers is None:
        workers = max(1, min(cores(), _USUAL_PROCESSES // len(names)))
    workers = whole_number("workers", workers, 1, 256)
    schedule = Schedule(rules, names, lineups, matches is not None, move_seconds, seed)
    total = each * len(lineups)
    standings = _Standings(schedule, total)
    try:
        with contextlib.closing(_outcomes(schedule, total, workers, cluster)) as outcomes:
            for outcome in outcomes:
                standings.add(outcome)
                if progress is not None:
                    progress(standings.played, total)
    except KeyboardInterrupt:
        pass
    except SimulationError as error:
        error.results = standings.to_dict()
        raise
    return standings.to_dict()


def _lineups(bots: int, seats: int) -> tuple[tuple[int, ...], ...]:
    if not seats <= bots <= MOST_BOTS:
        raise SimulationError(
            f"{seats} seats need from {seats} to {MOST_BOTS} bots, not {bots}."
            " A bot may be named more than once."
        )
    if (count := math.comb(bots, seats)) > MOST_LINEUPS:
        raise SimulationError(
            f"{bots} bots in {seats} seats make {count:,} line-ups; the most is {MOST_LINEUPS:,}."
        )
    return tuple(combinations(range(bots), seats))


def _outcomes(
    schedule: Schedule, total: int, workers: int, cluster: str | None
) -> Generator[Outcome, None, None]:
    umpires = [Umpire(schedule) for _ in range(min(workers, total))]
    idle, games = umpires[::-1], range(total)

    def play(number: int) -> Outcome:
        umpire = idle.pop()
        try:
            return umpire.play(number)
        finally:
            idle.append(umpire)

    # Threads will do, since the thinking goes on in the bots' processes.
    threads = ThreadPoolExecutor(len(umpires))
    try:
        # A wrong name is a mistake in the command, not a forfeit.
        for entrant in umpires[0].entrants:
            try:
                entrant.load()
            except BotError as error:
                stop = "" if error.cause.endswith("?") else "."
                raise SimulationError(f"{entrant.name} {error.cause}{stop}") from None
        if cluster is None:
            yield from in_order((partial(play, n) for n in games), threads, _AHEAD * workers)
            return
        umpires[0].close()
        with dask(cluster) as (executor, count):
            # Each batch starts the bots' processes anew, so there are few.
            size = math.ceil(total / (8 * count))
            jobs = (partial(play_games, schedule, games[n : n + size]) for n in games[::size])
            yield from chain.from_iterable(in_order(jobs, executor, total))
    except OSError as error:
        raise SimulationError(f"A bot's process cannot be started: {error}") from None
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for umpire in umpires:
            umpire.close()


class _Standings:
    def __init__(self, schedule: Schedule, total: int) -> None:
        self._schedule, self._total = schedule, total
        self.played = 0
        self._games: Counter[int] = Counter()
        self._wins: Counter[int] = Counter()
        self._faults: Counter[int] = Counter()
        self._beat: Counter[tuple[int, int]] = Counter()
        self._seconds = [0.0] * len(schedule.bots)
        self._forfeits: list[Fault] = []

    def add(self, outcome: Outcome) -> None:
        entrants, won, seconds, fault = outcome
        self.played += 1
        self._games.update(entrants)
        losers = [entrant for seat, entrant in enumerate(entrants) if not won[seat]]
        for seat, entrant in enumerate(entrants):
            self._seconds[entrant] += seconds[seat]
            if won[seat]:
                self._wins[entrant] += 1
                self._beat.update((entrant, loser) for loser in losers)
        if fault is not None:
            self._faults[entrants[fault["seat"]]] += 1
            if self._faults[entrants[fault["seat"]]] <= FAULTS_KEPT:
                self._forfeits.append(fault)

    def to_dict(self) -> dict[str, Any]:
        schedule, games, wins = self._schedule, self._games, self._wins
        ranked = sorted(
            range(len(schedule.bots)), key=lambda n: (-wins[n] / (games[n] or 1), self._faults[n])
        )
        return {
            "bots": [
                {
                    "name": schedule.bots[n],
                    "games": games[n],
                    **rate(wins[n], games[n]),
                    "faults": self._faults[n],
                    "cpu_seconds": self._seconds[n],
                    "beat": [self._beat[n, other] for other in ranked],
                }
                for n in ranked
            ],
            "games": self.played,
            "unit": "matches" if schedule.matches else "rounds",
            "seats": len(schedule.lineups[0]),
            "forfeits": self._forfeits,
            "interrupted": self.played < self._total,
            "seed": schedule.seed,
            "rules": schedule.rules.to_dict(),
        }
