"""Shares work out, and hands back the results in order."""

import logging
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError, Executor, wait
from contextlib import contextmanager, nullcontext
from functools import cache, partial
from itertools import islice, starmap
from typing import TypeVar

from drawfour.arena._batches import play_batch
from drawfour.arena._plan import Plan, SimulationError, Totals
from drawfour.pool import Pool, WorkerError, cores

T = TypeVar("T")

# Long enough that sharing out costs little, and short enough that Ctrl-C loses little.
_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 20_000
# Unless workers were asked for, a job shorter than this is not worth starting them.
_ALONE_SECONDS = 0.5
_CONNECT_SECONDS = 10


def in_order(jobs: Iterator[Callable[[], T]], executor: Executor, ahead: int) -> Iterator[T]:
    """Only so many jobs are handed out `ahead`, so memory does not grow with their number."""
    pending = deque(map(executor.submit, islice(jobs, ahead)))
    while pending:
        # On Windows, Ctrl-C cannot end a wait that has no time limit.
        if wait([pending[0]], _BATCH_SECONDS).done:
            yield pending.popleft().result()
            pending.extend(map(executor.submit, islice(jobs, 1)))


def run(
    plan: Plan, rounds: int, workers: int | None, cluster: str | None
) -> Generator[Totals, None, None]:
    """Each batch is sized by how long the last one took. Close it to stop early."""
    # A user's bot may hang where Ctrl-C is not heard, or depend on this process's order of sets.
    here, taken, size = not plan.sources, 0, 1
    patience = _ALONE_SECONDS if here and workers is None else 0.0
    play = play_batch if here or cluster is None else _play_apart

    def jobs() -> Iterator[Callable[[], tuple[Totals, float]]]:
        nonlocal taken
        while (start := taken) < rounds:
            taken = min(start + size, rounds)
            yield partial(play, plan, start, taken)

    def learn(totals: Totals, seconds: float) -> Totals:
        nonlocal size, patience
        fitting = int(totals.rounds * _BATCH_SECONDS / max(seconds, 1e-6))
        size, patience = max(1, min(fitting, 8 * totals.rounds, _LARGEST_BATCH)), patience - seconds
        return totals

    workers = cores() if workers is None else workers
    while cluster is None and (workers == 0 or (here and workers == 1) or patience > 0):
        if (job := next(jobs(), None)) is None:
            return
        yield learn(*job())
    try:
        with Pool(workers) as pool, dask(cluster) if cluster else nullcontext() as far:
            executor, count = far or (pool, workers)
            yield from starmap(learn, in_order(jobs(), executor, 3 * count))
    except WorkerError as error:
        raise SimulationError(f"A worker {error}. Try --workers 0 to see why.") from None


_clusters_own_pool = cache(lambda: Pool(cores()))


def _play_apart(plan: Plan, start: int, stop: int) -> tuple[Totals, float]:
    """On a cluster, whose own processes have another order of sets than ours."""
    return _clusters_own_pool().submit(play_batch, plan, start, stop).result()


@contextmanager
def dask(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise SimulationError("--cluster needs Dask: install the extra named cluster.") from None
    # We say what went wrong in one line; Dask would add its tracebacks.
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SimulationError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise SimulationError(f"The Dask scheduler at {address} has no workers.")
        try:
            yield client.get_executor(pure=False), threads
        except (KilledWorker, CancelledError, ImportError, OSError) as error:
            raise SimulationError(f"The cluster could not play a batch: {error!r}") from None
