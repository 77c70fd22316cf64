"""A process for work that may take seconds, behind the tables and the bots in every queue."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from drawfour.pool import OverdueError, WorkerError
from drawfour.protocol import Refusal
from drawfour.server._node import Node
from drawfour.server.workers._workers import Workers

log = logging.getLogger("drawfour")

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

# Such work is rare, so its process is not kept for long.
_IDLE_SECONDS = 30
_MOST_WAITING = 8
# Of CPU time for one job, which usually takes one or two.
MOST_SECONDS = 10


class Background:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._pool: Workers | None = None
        self._begun = 0
        self._waiting = 0

    def check_room(self) -> None:
        if self._waiting >= _MOST_WAITING:
            raise Refusal("coach_busy")

    async def run(self, work: Callable[[*Ts], T], *args: *Ts) -> T:
        if self._pool is None:
            self._pool = Workers(1, niceness=19, seconds=MOST_SECONDS)
            self._node.spawn(self._close_when_idle(self._pool))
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
