"""The store in one SQLite file, for one process."""

import asyncio
import queue
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from drawfour.store._sqlite_schema import connect
from drawfour.store._store import ConflictError, Row, StoreError

T = TypeVar("T")


class _Job(NamedTuple):
    work: Callable[[sqlite3.Connection], Any]
    writes: bool
    future: asyncio.Future[Any]


class SqliteStore:
    """One connection on a thread of its own. Writes that arrive together share a commit."""

    shared = False

    def __init__(self, path: Path) -> None:
        self._db = connect(path)
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="sqlite", daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[sqlite3.Connection], T], *, writes: bool) -> asyncio.Future[T]:
        future: asyncio.Future[T] = self._loop.create_future()
        if self._thread.is_alive():
            self._jobs.put(_Job(work, writes, future))
        else:
            future.set_exception(StoreError("the database is closed"))
        return future

    def _work(self) -> None:
        while True:
            batch = [self._jobs.get()]
            while not self._jobs.empty():
                batch.append(self._jobs.get())
            jobs = [job for job in batch if job is not None]
            # Reads go first and alone, so that a full disk does not fail them too.
            results = [(job, self._read(job)) for job in jobs if not job.writes]
            results += self._write([job for job in jobs if job.writes])
            self._loop.call_soon_threadsafe(_deliver, results)
            if len(jobs) < len(batch):
                self._db.close()
                return

    def _read(self, job: _Job) -> object:
        try:
            return job.work(self._db)
        except sqlite3.Error as error:
            return StoreError(str(error))

    def _write(self, jobs: list[_Job]) -> list[tuple[_Job, object]]:
        if not jobs:
            return []
        try:
            self._db.execute("BEGIN IMMEDIATE")
            results = [(job, job.work(self._db)) for job in jobs]
            self._db.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                self._db.rollback()
            if len(jobs) > 1:
                # One table's trouble must not refuse the others' moves.
                return [result for job in jobs for result in self._write([job])]
            clash = isinstance(error, sqlite3.IntegrityError)
            return [(jobs[0], ConflictError() if clash else StoreError(str(error)))]
        return results

    async def append(self, row: Row) -> None:
        def work(db: sqlite3.Connection) -> None:
            if row.seq == 1:
                db.execute("INSERT INTO tables VALUES (?, 1, ?)", (row.code, row.at))
            elif row.checkpoint or row.touch:
                db.execute(
                    "UPDATE tables SET checkpoint = max(checkpoint, ?), used = ? WHERE code = ?",
                    (row.seq if row.checkpoint else 0, row.at, row.code),
                )
            values = (row.code, row.seq, row.request, row.body)
            db.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", values)

        await self._run(work, writes=True)

    async def _select(self, sql: str, *values: object) -> list[Any]:
        return await self._run(lambda db: db.execute(sql, values).fetchall(), writes=False)

    async def read(self, code: str, after: int | None = None) -> list[tuple[int, bytes]]:
        return await self._select(
            "SELECT seq, body FROM entries WHERE code = ?1"
            " AND seq > coalesce(?2, (SELECT checkpoint - 1 FROM tables WHERE code = ?1))"
            " ORDER BY seq",
            code,
            after,
        )

    async def has_request(self, code: str, request: str) -> bool:
        sql = "SELECT 1 FROM entries WHERE code = ? AND request = ? LIMIT 1"
        return bool(await self._select(sql, code, request))

    async def count_tables(self) -> int:
        return int((await self._select("SELECT count(*) FROM tables"))[0][0])

    async def expire(self, before: float, most: int) -> int:
        sql = "DELETE FROM tables WHERE code IN (SELECT code FROM tables WHERE used < ? LIMIT ?)"
        return await self._run(lambda db: db.execute(sql, (before, most)).rowcount, writes=True)

    async def beat(self, node: str) -> set[str]:
        await self._select("SELECT 1 FROM tables LIMIT 1")
        return {node}

    def listen(self, on_news: Callable[[str | None], None]) -> None:
        """No other process writes here, so there is never any news."""

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)


def _deliver(results: list[tuple[_Job, object]]) -> None:
    for job, result in results:
        if job.future.cancelled():
            continue
        if isinstance(result, Exception):
            job.future.set_exception(result)
        else:
            job.future.set_result(result)
