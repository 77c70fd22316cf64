"""The store in one SQLite file, for one process: opening it, using it and copying it."""

import asyncio
import glob
import os
import queue
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from drawfour.store._schema import still_to_run
from drawfour.store._store import ConflictError, Row, Sql, StartError, Store, StoreError, write_row

T = TypeVar("T")

APPLICATION_ID = 0x44524134  # DRA4
_HEADER_BYTES = 100


class _Job(NamedTuple):
    work: Callable[[Sql], Any]
    writes: bool
    future: asyncio.Future[Any]
    one_statement: bool


class SqliteStore(Store):
    """One connection on a thread of its own. Writes that arrive together share a commit."""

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
            self._to_purge = self._to_purge and not _empty_log(self._db)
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


def connect(path: Path, journal: Literal["WAL", "MEMORY"] = "WAL") -> sqlite3.Connection:
    """Opens the file, making it or bringing it up to date."""
    _check_not_emptied(path)
    try:
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            _prepare(db, path, journal)
        except BaseException:
            db.close()
            raise
    except sqlite3.Error as error:
        raise StartError(f"{path} cannot be opened: {error}.") from error
    return db


def _check_not_emptied(path: Path) -> None:
    """SQLite would take such a file for a new database, and throw its write-ahead log away."""
    with suppress(OSError):
        if path.is_file() and path.stat().st_size < _HEADER_BYTES:
            raise StartError(
                f"{path} is empty or cut short, as after a failed copy or a full disk. Put a"
                " backup in its place, or delete it to begin again with no tables and no profiles."
            )


def _prepare(db: sqlite3.Connection, path: Path, journal: str) -> None:
    migrations = still_to_run(_version(db, path), str(path))
    db.execute(f"PRAGMA journal_mode = {journal}")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")
    # A deleted profile's name must not linger in the file's free space.
    db.execute("PRAGMA secure_delete = ON")
    for version, migration in migrations:
        marks = f"PRAGMA user_version = {version}; PRAGMA application_id = {APPLICATION_ID};"
        db.executescript(f"BEGIN IMMEDIATE; {migration.sqlite} {marks} COMMIT;")


def _version(db: sqlite3.Connection, path: Path) -> int:
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
        raise StartError(f"{path} is another program's database.")
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _empty_log(db: sqlite3.Connection) -> bool:
    """Fails at once while another process reads, as a backup does: tables must not wait for it."""
    try:
        (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
        db.execute("PRAGMA busy_timeout = 0")
        try:
            busy, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            db.execute(f"PRAGMA busy_timeout = {patience}")
    except sqlite3.Error:
        return False
    return not busy


def back_up(path: Path, copy: Path) -> None:
    """Writes the database as of one moment, while a server goes on using it."""
    _check_not_emptied(path)
    # Under another name until it is whole, so that a failure leaves no seeming backup.
    partial = copy.parent / f"{copy.name}.{os.getpid()}.partial"
    try:
        if copy.exists():
            raise StartError(f"{copy} already exists. Choose a new name.")
        # What a killed attempt at this copy has left.
        for stale in copy.parent.glob(f"{glob.escape(copy.name)}.*.partial*"):
            stale.unlink()
        partial.touch(mode=0o600, exist_ok=False)
        with closing(sqlite3.connect(path)) as db, closing(sqlite3.connect(partial)) as target:
            _version(db, path)
            db.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
            verdict = target.execute("PRAGMA quick_check").fetchone()[0]
        if verdict != "ok":
            raise StartError(f"{path} is damaged: {verdict}")
        partial.rename(copy)
    except (sqlite3.Error, OSError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise StartError(f"{path} cannot be copied to {copy}: {reason}.") from error
    finally:
        with suppress(OSError):
            partial.unlink()
