"""Worker processes that yield to the tables, and whose jobs can be awaited."""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from drawfour.pool import Pool

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Workers:
    def __init__(self, count: int, niceness: int, seconds: float) -> None:
        self._pool = Pool(count, niceness, seconds)
        self.unfinished = 0

    def submit(self, work: Callable[[*Ts], T], *args: *Ts) -> "asyncio.Future[T]":
        job = asyncio.wrap_future(self._pool.submit(work, *args))
        self.unfinished += 1
        job.add_done_callback(self._finished)
        # A job that nobody waits for any more still keeps its worker busy.
        return asyncio.shield(job)

    def _finished(self, job: "asyncio.Future[T]") -> None:
        self.unfinished -= 1
        # Whoever asked may have stopped waiting, and asyncio logs an error that nobody has read.
        job.exception()

    async def close(self) -> None:
        await asyncio.to_thread(self._pool.shutdown)
