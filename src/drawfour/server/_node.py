"""What the rooms of one server process share."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Coroutine
from itertools import count
from typing import Any

from drawfour.protocol._limits import Limits
from drawfour.server._thinkers import Thinkers
from drawfour.store import Store

log = logging.getLogger("drawfour")


class Node:
    def __init__(
        self, store: Store, limits: Limits, clock: Callable[[], float] = time.time
    ) -> None:
        self.store = store
        self.limits = limits
        self.clock = clock
        self.name = secrets.token_hex(4)
        self.alive = {self.name}
        self.thinkers = Thinkers()
        self.closing = False
        self.entries = 0
        self.moves = 0
        self.commit_seconds = 0.0
        self.conflicts = 0
        self.failed_writes = 0
        self._numbers = count(1)
        self._tasks: set[asyncio.Task[Any]] = set()

    def new_connection(self) -> str:
        return f"{self.name}/{next(self._numbers)}"

    def call_at(
        self, at: float, work: Callable[[], Coroutine[Any, Any, Any]]
    ) -> asyncio.TimerHandle | None:
        """Starts the work at that time by this node's clock."""
        if self.closing:
            return None
        return asyncio.get_running_loop().call_later(at - self.clock(), lambda: self.spawn(work()))

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: "asyncio.Task[Any]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception() is not None:
            log.error("A background task failed.", exc_info=task.exception())

    async def close(self) -> None:
        self.closing = True
        self.thinkers.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.store.close()
