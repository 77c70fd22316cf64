"""Shares batches out, and hands back their totals in the order of the rounds."""

import logging
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError, Executor, Future, wait
from contextlib import AbstractContextManager, contextmanager
from functools import cache

from drawfour.arena._batches import play_batch
from drawfour.arena._entrants import are_ours
from drawfour.arena._plan import Plan, SimulationError, Totals
from drawfour.pool import Pool, WorkerError, cores

# Long enough that sharing out costs little, and short enough that Ctrl-C loses little.
_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 20_000
# Unless workers were asked for, a job shorter than this is not worth starting them.
_ALONE_SECONDS = 0.5
_CONNECT_SECONDS = 10


class _Batches:
    """Cuts the rounds into batches, each sized by how long the last one took."""

    def __init__(self, rounds: int) -> None:
        self._next = 0
        self._size = 1
        self.left = rounds

    def take(self) -> tuple[int, int]:
        start, size = self._next, min(self._size, self.left)
        self._next += size
        self.left -= size
        return start, start + size

    def learn(self, rounds: int, seconds: float) -> None:
        fitting = int(rounds * _BATCH_SECONDS / max(seconds, 1e-6))
        self._size = max(1, min(fitting, 8 * rounds, _LARGEST_BATCH))


def run(
    plan: Plan, rounds: int, workers: int | None = None, cluster: str | None = None
) -> Generator[Totals, None, None]:
    """Close it to stop early."""
    # A user's bot may hang where Ctrl-C is not heard, or depend on this process's order of sets.
    batches, here = _Batches(rounds), are_ours(plan.bots)
    if cluster is not None:
        yield from _shared(play_batch if here else _play_apart, plan, batches, dask(cluster))
        return
    patience = _ALONE_SECONDS if here and workers is None else 0.0
    workers = cores() if workers is None else workers
    while batches.left and (workers == 0 or (here and workers == 1) or patience > 0):
        totals, seconds = play_batch(plan, *batches.take())
        batches.learn(totals.rounds, seconds)
        patience -= seconds
        yield totals
    if batches.left:
        yield from _shared(play_batch, plan, batches, _processes(workers))


def _shared(
    play: Callable[[Plan, int, int], tuple[Totals, float]],
    plan: Plan,
    batches: _Batches,
    pool: AbstractContextManager[tuple[Executor, int]],
) -> Iterator[Totals]:
    try:
        with pool as (executor, workers):
            pending: deque[Future[tuple[Totals, float]]] = deque()
            while batches.left or pending:
                while batches.left and len(pending) < 3 * workers:
                    pending.append(executor.submit(play, plan, *batches.take()))
                # On Windows, Ctrl-C cannot end a wait that has no time limit.
                if wait([pending[0]], _BATCH_SECONDS).done:
                    totals, seconds = pending.popleft().result()
                    batches.learn(totals.rounds, seconds)
                    yield totals
    except WorkerError as error:
        raise SimulationError(f"A worker {error}. Try --workers 0 to see why.") from None


@contextmanager
def _processes(workers: int) -> Iterator[tuple[Executor, int]]:
    with Pool(workers) as pool:
        yield pool, workers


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
