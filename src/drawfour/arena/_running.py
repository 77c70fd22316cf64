"""Shares rounds out in batches, to workers or a cluster, and hands back the results in order."""

import logging
import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError, Executor, wait
from contextlib import ExitStack, chdir, contextmanager, nullcontext, redirect_stdout
from functools import cache, partial
from itertools import islice, starmap
from typing import TypeVar

from drawfour import Game
from drawfour.arena._bot_process import Entrant
from drawfour.arena._by_views import BotError, RoundByViews, bots_for
from drawfour.arena._entrants import File, home_of, maker_for
from drawfour.arena._plan import Plan, SimulationError, Totals, check_version, period
from drawfour.arena._seeding import Seeding
from drawfour.bots.fast import Lineup, play_rounds, policy_for
from drawfour.engine.fast import box_for, seeded
from drawfour.pool import Pool, WorkerError, cores

T = TypeVar("T")

# `expert` reads the events themselves, and building them costs little beside its search.
_NEED_NO_VIEWS = {"random", "easy", "normal", "hard"}
# Long enough that sharing out costs little, and short enough that Ctrl-C loses little.
_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 20_000
# Unless workers were asked for, a job shorter than this is not worth starting them.
_ALONE_SECONDS = 0.5
_CONNECT_SECONDS = 10


def play_batch(plan: Plan, start: int, stop: int) -> tuple[Totals, float]:
    """The totals, up to any fault, and the seconds that they took."""
    check_version(plan.version)
    began = time.monotonic()
    play = play_fast if set(plan.bots) <= _NEED_NO_VIEWS else play_by_views
    return play(plan, start, stop), time.monotonic() - began


def table_for(plan: Plan, number: int) -> Lineup:
    players = len(plan.bots)
    policies = [
        policy_for(level, seeded(plan.seed_for(number, seat)), plan.rules, players)
        for seat, level in enumerate(plan.names(number))
    ]
    return Lineup(box_for(plan.rules), policies)


def play_fast(plan: Plan, start: int, stop: int) -> Totals:
    numbers = range(start, stop)[: period(len(plan.bots))]
    seatings = [plan.names(number) for number in numbers]
    one_of = dict(zip(seatings, numbers, strict=True))
    alike = {names: table_for(plan, number) for names, number in one_of.items()}
    tables = [alike[names] for names in seatings]
    box = box_for(plan.rules)
    winners, lengths, moves = play_rounds(box, tables, plan.seed, start, stop, plan.most_turns)
    totals = Totals(stop - start, moves, lengths=Counter(lengths))
    for offset in range(len(tables)):
        for winner, times in Counter(winners[offset :: len(tables)]).items():
            if winner >= 0:
                totals.count_wins(plan, start + offset, winner, times)
    return totals


@cache
def _entrant(which: int, source: File) -> Entrant:
    return Entrant("", source)


def play_by_views(plan: Plan, start: int, stop: int) -> Totals:
    totals = Totals()
    # What a bot prints must not end up inside the JSON.
    with redirect_stdout(sys.stderr), ExitStack() as stack:
        seeding = stack.enter_context(Seeding()) if plan.sources else None
        apart = {}
        for which, source in enumerate(map(plan.sources.get, plan.bots, plan.bots)):
            # In one process, two bots' helpers of the same name would be one module.
            if isinstance(source, File) and len(plan.sources) > 1:
                apart[which] = _entrant(which, source).sit_down
            else:
                stack.enter_context(chdir(home_of(source)))
                # Now, or what a module draws as it loads would be missing from the first round.
                maker_for(source)
        for number in range(start, stop):
            if seeding is not None:
                seeding.seed(plan.seed_for(number))
            game = Game(plan.rules, len(plan.bots), seed=plan.seed_for(number))
            played = RoundByViews(game, plan.most_turns)
            try:
                played.play(bots_for(plan, number, apart))
            except BotError as error:
                totals.fault = error.fault(number, game, plan.names(number))
                break
            totals.rounds += 1
            totals.moves += played.moves
            if game.round_winner is not None:
                totals.lengths[played.turns] += 1
                totals.count_wins(plan, number, game.round_winner, 1)
    return totals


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
