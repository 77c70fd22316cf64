"""Where `expert` thinks. A search would freeze every table, so it runs in a worker process."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from drawfour import Move, View
from drawfour.table import BotTurn

log = logging.getLogger("drawfour")

# A table never waits longer than this for a search.
PATIENCE_SECONDS = 2.0
# For a search that has a worker to itself. It is several times what a compiled one takes.
THINKING_SECONDS = 1.0
_QUEUED_PER_WORKER = 64

# A move, and whether the time for it ran out.
_Found = tuple[Move | str | None, bool]


def start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)

    def end_with_server() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    threading.Thread(target=end_with_server, daemon=True).start()


def _think(turn: BotTurn, view: View, seconds: float) -> _Found:
    until = time.monotonic() + seconds
    return turn.choose(view, seconds), time.monotonic() > until


class Searchers:
    def __init__(self) -> None:
        self._workers = max((os.cpu_count() or 2) - 1, 1)
        self._pool: ProcessPoolExecutor | None = None
        self._busy = 0
        self.searches = 0
        self.cut_short = 0
        self.fallbacks = 0

    async def search(self, turn: BotTurn, view: View) -> Move | str | None:
        self.searches += 1
        if len(view.moves) == 1:
            return turn.choose_quickly(view)
        if self._busy < self._workers * _QUEUED_PER_WORKER:
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    move, cut_short = await self._submit(turn, view)
                self.cut_short += cut_short
                return move
            except TimeoutError:
                pass
            except (BrokenExecutor, OSError):
                log.warning("A bot's worker process failed. Starting another.")
                self.close()
            except Exception:
                log.exception("A bot's search failed.")
        self.fallbacks += 1
        return turn.choose_quickly(view)

    def _submit(self, turn: BotTurn, view: View) -> "asyncio.Future[_Found]":
        if self._pool is None:
            # Spawned, since a fork would inherit the database's thread and the open sockets.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, context, start_worker)
        # By the square, so that a queue of any length is through within the table's patience.
        seconds = THINKING_SECONDS / (1 + self._busy // self._workers) ** 2
        job = asyncio.wrap_future(self._pool.submit(_think, turn, view, seconds))
        self._busy += 1
        job.add_done_callback(self._finished)
        # A worker cannot be interrupted, so it counts as busy until it really is done.
        return asyncio.shield(job)

    def _finished(self, job: "asyncio.Future[_Found]") -> None:
        self._busy -= 1
        if not job.cancelled():
            job.exception()

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
