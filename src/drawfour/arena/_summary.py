"""The statistics of a simulation, as `--json` prints them."""

import math
from collections import Counter
from typing import Any

from drawfour.arena._plan import Plan, Totals

_Z95 = 1.959963984540054
_MOST_BARS = 12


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
