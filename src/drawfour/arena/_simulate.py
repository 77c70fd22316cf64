"""Single rounds at one table, as many and as fast as can be, and their statistics."""

import contextlib
import math
import secrets
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from drawfour import Rules
from drawfour.arena._entrants import entered
from drawfour.arena._plan import Plan, SimulationError, Totals
from drawfour.arena._running import run
from drawfour.engine import MAX_PLAYERS, MIN_PLAYERS, check_players, whole_number

_Z95 = 1.959963984540054
_MOST_BARS = 12


def simulate(
    bots: Iterable[object],
    rules: Rules | None = None,
    *,
    rounds: int = 1000,
    seed: int | None = None,
    workers: int | None = 1,
    cluster: str | None = None,
    max_turns: int = 5000,
    progress: Callable[[int, int], object] | None = None,
) -> dict[str, Any]:
    """What `drawfour simulate --json` prints. `workers=None` is one process a core.

    With `workers=0`, a bot of your own plays in this process.

    >>> simulate(["hard", "random"], rounds=10, seed=1)["rounds"]
    10
    """
    names, sources = entered(bots, travel=workers != 0)
    rules = Rules() if rules is None else rules
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise SimulationError(
            f"A table needs {MIN_PLAYERS} to {MAX_PLAYERS} names, one for each seat, such as"
            f" hard,random; it has {len(names)}."
        )
    check_players(rules, len(names))
    # A round's number takes 32 bits of its seed, and the run's seed 64.
    rounds = whole_number("rounds", rounds, 1, 2**32 - 1)
    seed = secrets.randbits(32) if seed is None else whole_number("seed", seed, 0, 2**64 - 1)
    workers = None if workers is None else whole_number("workers", workers, 0, 256)
    if workers == 1 and any(name.startswith("__main__:") for name in names):
        # No other process can import the script.
        workers = 0
    plan = Plan(rules, names, seed, whole_number("max_turns", max_turns, 1, 1_000_000), sources)
    totals, fault = Totals(), None
    try:
        with contextlib.closing(run(plan, rounds, workers, cluster)) as batches:
            for batch in batches:
                totals.add(batch)
                if progress is not None:
                    progress(totals.rounds, rounds)
                if fault := batch.fault:
                    cause = "{bot}, in seat {seat} of round {game}, {cause}.".format_map(fault)
                    raise SimulationError(cause)
    except KeyboardInterrupt:
        pass
    except SimulationError as error:
        error.results, error.fault = summarize(plan, totals, interrupted=True), fault
        raise
    return summarize(plan, totals, interrupted=totals.rounds < rounds)


def wilson(wins: int, rounds: int) -> list[float]:
    """Wilson's 95% interval, which holds up for few rounds and for rates near 0 or 1."""
    if rounds == 0:
        return [0.0, 1.0]
    squared = _Z95 * _Z95
    middle = (wins + squared / 2) / (rounds + squared)
    reach = _Z95 * math.sqrt(wins * (rounds - wins) / rounds + squared / 4) / (rounds + squared)
    return [middle - reach if wins else 0.0, middle + reach if wins < rounds else 1.0]


def rate(wins: int, rounds: int) -> dict[str, Any]:
    return {"wins": wins, "win_rate": wins / (rounds or 1), "ci95": wilson(wins, rounds)}


def _percentile(lengths: Counter[int], percent: int) -> int:
    left = lengths.total() * percent
    for turns in sorted(lengths):
        left -= 100 * lengths[turns]
        if left <= 0:
            break
    return turns


def _histogram(lengths: Counter[int]) -> list[dict[str, int]]:
    """Bars of one round width, but for the last, which also takes the long tail."""
    usual = _percentile(lengths, 99)
    widths = (step * 10**power for power in range(10) for step in (1, 2, 5))
    width = next(width for width in widths if usual < width * _MOST_BARS)
    bars: Counter[int] = Counter()
    for turns, rounds in lengths.items():
        bars[min(turns, usual) // width] += rounds
    rows = [
        {"from": bar * width, "to": (bar + 1) * width - 1, "rounds": bars[bar]}
        for bar in range(min(bars), max(bars) + 1)
    ]
    rows[-1]["to"] = max(rows[-1]["to"], *lengths)
    return rows


def _turns(lengths: Counter[int]) -> dict[str, Any] | None:
    rounds = lengths.total()
    if not rounds:
        return None
    total = sum(turns * times for turns, times in lengths.items())
    squares = sum(turns * turns * times for turns, times in lengths.items())
    mean = total / rounds
    interval = None
    if rounds > 1:
        reach = _Z95 * math.sqrt((rounds * squares - total * total) / (rounds - 1)) / rounds
        interval = [max(mean - reach, 0.0), mean + reach]
    return {
        "mean": mean,
        "ci95": interval,
        "median": _percentile(lengths, 50),
        "p90": _percentile(lengths, 90),
        "max": max(lengths),
        "histogram": _histogram(lengths),
    }


def summarize(plan: Plan, totals: Totals, *, interrupted: bool) -> dict[str, Any]:
    rounds = totals.rounds
    return {
        "rounds": rounds,
        "bots": [
            {"name": name, **rate(totals.bot_wins[n], rounds)} for n, name in enumerate(plan.bots)
        ],
        "seats": [rate(totals.seat_wins[seat], rounds) for seat in range(len(plan.bots))],
        "turns": _turns(totals.lengths),
        "moves": totals.moves,
        "cut_off": rounds - totals.lengths.total(),
        "interrupted": interrupted,
        "seed": plan.seed,
        "rules": plan.rules.to_dict(),
    }
