"""The store in one SQLite file, for one process."""

import asyncio
import queue
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from drawfour.store._sqlite_file import connect, empty_log
from drawfour.store._store import ConflictError, Row, Sql, Store, StoreError, write_row

T = TypeVar("T")


class _Job(NamedTuple):
    work: Callable[[Sql], Any]
    writes: bool
    future: asyncio.Future[Any]
    one_statement: bool


class SqliteStore(Store):
    """One connection on a thread of its own. Writes that arrive together share a commit."""

    shared = False

    def __init__(self, path: Path) -> None:
        self._db = connect(path)
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._closed = False
        # At the start too, since the last process may have been killed just after a deletion.
        self._to_purge = True
        self._thread = threading.Thread(target=self._work, name="sqlite", daemon=True)
        self._thread.start()

    async def select(self, statement: str, /, *values: object) -> list[Any]:
        return await self._run(lambda sql: sql(statement, *values), writes=False)

    async def transact(self, work: Callable[[Sql], T]) -> T:
        return await self._run(work, writes=True)

    async def append(self, row: Row) -> None:
        await self._run(lambda sql: write_row(sql, row), writes=True, one_statement=row.plain)

    async def purge(self) -> None:
        await self._run(lambda sql: setattr(self, "_to_purge", True), writes=False)

    async def beat(self, node: str) -> set[str]:
        await self.select("SELECT 1 FROM tables LIMIT 1")
        return {node}

    def listen(self, on_news: Callable[[str | None], None]) -> None:
        """No other process writes here, so there is never any news."""

    async def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _run(
        self, work: Callable[[Sql], T], *, writes: bool, one_statement: bool = False
    ) -> asyncio.Future[T]:
        if self._closed:
            raise StoreError("the database is closed")
        future: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put(_Job(work, writes, future, one_statement))
        return future

    def _sql(self, statement: str, /, *values: object) -> list[Any]:
        return self._db.execute(statement, values).fetchall()

    def _work(self) -> None:
        while True:
            batch = [self._jobs.get()]
            while not self._jobs.empty():
                batch.append(self._jobs.get())
            jobs = [job for job in batch if job is not None]
            results = self._write([job for job in jobs if job.writes])
            # Reads stay out of the transaction, so that a full disk does not fail them too.
            results += [(job, self._alone(job)) for job in jobs if not job.writes]
            self._to_purge = self._to_purge and not empty_log(self._db)
            self._loop.call_soon_threadsafe(_deliver, results)
            if len(jobs) < len(batch):
                self._db.close()
                return

    def _alone(self, job: _Job) -> object:
        try:
            return job.work(self._sql)
        except Exception as error:
            return as_ours(error)

    def _write(self, jobs: list[_Job]) -> list[tuple[_Job, object]]:
        if not jobs:
            return []
        if len(jobs) == 1 and jobs[0].one_statement:
            # It is a transaction by itself.
            return [(jobs[0], self._alone(jobs[0]))]
        try:
            self._db.execute("BEGIN IMMEDIATE")
            results = [(job, job.work(self._sql)) for job in jobs]
            self._db.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                self._db.rollback()
            if len(jobs) == 1:
                return [(jobs[0], as_ours(error))]
            # One table's trouble must not refuse the others' moves.
            return [result for job in jobs for result in self._write([job])]
        return results


def as_ours(error: Exception) -> Exception:
    if isinstance(error, sqlite3.IntegrityError):
        return ConflictError()
    return StoreError(str(error)) if isinstance(error, sqlite3.Error) else error


def _deliver(results: list[tuple[_Job, object]]) -> None:
    for job, result in results:
        if job.future.cancelled():
            continue
        if isinstance(result, Exception):
            job.future.set_exception(result)
        else:
            job.future.set_result(result)
