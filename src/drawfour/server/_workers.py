"""Worker processes that yield to the tables, and end when the server does."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.process import BaseProcess
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def _start(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)

    def end_with_server() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    threading.Thread(target=end_with_server, daemon=True).start()


class Workers:
    def __init__(self, count: int, niceness: int) -> None:
        # Spawned, since a fork would inherit the database's thread and the open sockets.
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(count, context, _start, (niceness,))
        self._processes: set[BaseProcess] = set()
        self.unfinished = 0

    def submit(self, work: Callable[[*Ts], T], *args: *Ts) -> "asyncio.Future[T]":
        others = set(multiprocessing.active_children())
        job = asyncio.wrap_future(self._pool.submit(work, *args))
        self._processes |= set(multiprocessing.active_children()) - others
        self.unfinished += 1
        job.add_done_callback(self._finished)
        # If a worker dies while a cancelled job is queued, Python 3.11's pool crashes.
        return asyncio.shield(job)

    def _finished(self, job: "asyncio.Future[T]") -> None:
        self.unfinished -= 1
        # Whoever asked may have stopped waiting, and asyncio logs an error that nobody has read.
        job.exception()

    async def close(self) -> None:
        """Waits for no job, only for the pool's thread, which would race with Python's exit."""
        for process in self._processes:
            process.kill()
        await asyncio.to_thread(self._pool.shutdown)
