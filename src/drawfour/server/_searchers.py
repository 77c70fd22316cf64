"""Where `expert` thinks. A search would freeze every table, so it runs in a worker process."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from drawfour import Move, View
from drawfour.table import BotTurn

log = logging.getLogger("drawfour")

# A table never waits longer than this for a search.
PATIENCE_SECONDS = 2.0
_QUEUED_PER_WORKER = 12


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


class Searchers:
    def __init__(self) -> None:
        self._workers = max((os.cpu_count() or 2) - 1, 1)
        self._pool: ProcessPoolExecutor | None = None
        self._busy = 0
        self.searches = 0
        self.fallbacks = 0

    async def search(self, turn: BotTurn, view: View) -> Move | str | None:
        self.searches += 1
        if self._busy < self._workers * _QUEUED_PER_WORKER:
            try:
                return await asyncio.wait_for(self._submit(turn, view), PATIENCE_SECONDS)
            except TimeoutError:
                pass
            except (BrokenExecutor, OSError):
                log.warning("A bot's worker process failed. Starting another.")
                self.close()
            except Exception:
                log.exception("A bot's search failed.")
        self.fallbacks += 1
        return turn.choose_quickly(view)

    def _submit(self, turn: BotTurn, view: View) -> "asyncio.Future[Move | str | None]":
        if self._pool is None:
            # Spawned, since a fork would inherit the database's thread and the open sockets.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, context, start_worker)
        job = asyncio.wrap_future(self._pool.submit(turn.choose, view))
        self._busy += 1
        job.add_done_callback(self._finished)
        # A worker cannot be interrupted, so it counts as busy until it really is done.
        return asyncio.shield(job)

    def _finished(self, job: "asyncio.Future[Move | str | None]") -> None:
        self._busy -= 1
        if not job.cancelled():
            job.exception()

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
