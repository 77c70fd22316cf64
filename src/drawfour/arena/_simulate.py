"""Single rounds at one table, as many and as fast as can be."""

import contextlib
import secrets
from collections.abc import Callable, Iterable
from typing import Any

from drawfour import Rules
from drawfour.arena._entrants import entered
from drawfour.arena._plan import Plan, SimulationError, Totals
from drawfour.arena._running import run
from drawfour.arena._summary import summarize
from drawfour.engine import MAX_PLAYERS, MIN_PLAYERS, check_players, whole_number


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
