"""Worker processes that yield to the tables, and whose jobs can be awaited."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import TypeVar, TypeVarTuple

from drawfour.pool import OverdueError, Pool, WorkerError
from drawfour.protocol import Refusal

log = logging.getLogger("drawfour")

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

# Background work is rare, so its process is not kept for long.
_IDLE_SECONDS = 30
_MOST_WAITING = 8
# Of CPU time for one job, which usually takes one or two.
MOST_SECONDS = 10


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


class Background:
    """A process for work that may take seconds, behind the tables and the bots in every queue."""

    def __init__(self, spawn: Callable[[Coroutine[None, None, None]], None]) -> None:
        self._spawn = spawn
        self._pool: Workers | None = None
        self._begun = 0
        self._waiting = 0

    def check_room(self) -> None:
        if self._waiting >= _MOST_WAITING:
            raise Refusal("coach_busy")

    async def run(self, work: Callable[[*Ts], T], *args: *Ts) -> T:
        if self._pool is None:
            self._pool = Workers(1, niceness=19, seconds=MOST_SECONDS)
            self._spawn(self._close_when_idle(self._pool))
        self._begun += 1
        self._waiting += 1
        try:
            return await self._pool.submit(work, *args)
        except WorkerError as error:
            log.warning("A job in the background %s.", error)
            raise Refusal("too_slow" if isinstance(error, OverdueError) else "coach_busy") from None
        finally:
            self._waiting -= 1

    async def _close_when_idle(self, pool: Workers) -> None:
        try:
            begun = None
            while self._waiting or begun != self._begun:
                begun = self._begun
                await asyncio.sleep(_IDLE_SECONDS)
        finally:
            self._pool = None
            await pool.close()
