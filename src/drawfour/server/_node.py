"""One server process as its tables' venue: their store, timers and searches."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from drawfour import Move, View
from drawfour.players import row_for
from drawfour.protocol import Limits, Refusal
from drawfour.server.workers._searchers import Searchers
from drawfour.store import PAGE_ROWS, ConflictError, Store, StoreError
from drawfour.table import BotTurn, Recorded

log = logging.getLogger("drawfour")

Tick = Callable[[], Coroutine[None, None, None]]


class Node:
    def __init__(
        self, store: Store, limits: Limits, clock: Callable[[], float] = time.time
    ) -> None:
        self.store = store
        self.shared = store.shared
        self.limits = limits
        self.clock = clock
        self.woke = 0.0
        self.name = secrets.token_hex(4)
        self.alive = {self.name}
        self.searchers = Searchers()
        self.closing = False
        self.entries = 0
        self.moves = 0
        self.commit_seconds = 0.0
        self.conflicts = 0
        self.failed_writes = 0
        self._timers: dict[Tick, asyncio.TimerHandle] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    async def read(self, code: str, after: int | None) -> tuple[list[tuple[int, bytes]], bool]:
        try:
            rows = await self.store.read(code, after)
        except StoreError as error:
            log.error("A table cannot be read: %s", error)
            raise Refusal("not_saved") from None
        return rows, len(rows) == PAGE_ROWS

    async def append(self, recorded: Recorded) -> bool:
        try:
            await self.store.append(row_for(recorded))
        except ConflictError:
            self.conflicts += 1
            return False
        except StoreError as error:
            self.failed_writes += 1
            log.error("A change cannot be saved: %s", error)
            raise Refusal("not_saved") from None
        self.commit_seconds += max(self.clock() - recorded.entry.at, 0.0)
        self.entries += recorded.seq > 1
        self.moves += recorded.entry.step is not None
        return True

    async def has_request(self, code: str, request: str) -> bool:
        try:
            return await self.store.has_request(code, request)
        except StoreError:
            raise Refusal("not_saved") from None

    def wake(self, tick: Tick, at: float | None) -> None:
        if timer := self._timers.pop(tick, None):
            timer.cancel()
        if at is not None and not self.closing:
            loop = asyncio.get_running_loop()
            self._timers[tick] = loop.call_later(at - self.clock(), lambda: self.spawn(tick()))

    def search(
        self, turn: BotTurn, view: View, then: Callable[[Move | str | None], Awaitable[None]]
    ) -> None:
        async def searching() -> None:
            await then(await self.searchers.search(turn, view))

        self.spawn(searching())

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
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.searchers.close()
        await self.store.close()
