"""The store in a browser: a SQLite file in memory, mirrored to storage that other tabs share."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol, TypeVar

from drawfour.store._sqlite import as_ours, connect
from drawfour.store._store import Sql, StartError, Store, StoreError

log = logging.getLogger("drawfour")

T = TypeVar("T")


class Mirror(Protocol):
    """See js/serverless/mirror.js. Where storage fails, it tells the player and carries on."""

    path: str

    async def sync(self) -> bool:
        """Saves the file's changes. But if another tab saved first, takes its file: then true."""

    def abandon(self) -> None:
        """Goes on with a new file, and leaves the stored one as it is."""

    def beat(self, node: str) -> Iterable[str]:
        """Says that this tab is alive, and gives the others that are."""


class MirroredStore(Store):
    shared = True

    def __init__(self, mirror: Mirror) -> None:
        """The mirror has put the stored file in its place, if there is one."""
        self._mirror = mirror
        self._lock = asyncio.Lock()
        self._on_news: Callable[[str | None], None] = lambda code: None
        self._db: sqlite3.Connection | None = None
        try:
            self._open()
        except StartError as error:
            log.warning("%s", error)
            mirror.abandon()

    def _open(self) -> sqlite3.Connection:
        self._db = self._db or connect(Path(self._mirror.path), journal="MEMORY")
        return self._db

    async def transact(self, work: Callable[[Sql], T]) -> T:
        # A caller that is cancelled must not let the next one at a file that is being saved.
        result = await asyncio.shield(self._until_it_stands(work))
        if isinstance(result, Exception):
            raise result
        return result

    async def _until_it_stands(self, work: Callable[[Sql], T]) -> T | Exception:
        """Even a read or a refusal counts only once the file is known to have been the latest."""
        async with self._lock:
            result = self._attempt(work)
            while await self._mirror.sync():
                await self.close()
                self._on_news(None)
                result = self._attempt(work)
            return result

    def _attempt(self, work: Callable[[Sql], T]) -> T | Exception:
        try:
            with self._open() as db:
                db.execute("BEGIN")
                return work(lambda statement, *values: db.execute(statement, values).fetchall())
        except StartError as error:
            return StoreError(str(error))
        except Exception as error:
            return as_ours(error)

    async def beat(self, node: str) -> set[str]:
        others = set(self._mirror.beat(node))
        if others:
            await self.transact(lambda sql: None)
        return {node, *others}

    def listen(self, on_news: Callable[[str | None], None]) -> None:
        self._on_news = on_news

    async def close(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None
