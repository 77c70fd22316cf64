"""The store in PostgreSQL, for any number of processes.

The unique key of the log settles their races. A notification is only a hint to read it again.
"""

import asyncio
import random
import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict

from drawfour.store._schema import still_to_run
from drawfour.store._store import ConflictError, Row, Sql, StartError, Store, StoreError, write_row

T = TypeVar("T")
Connection = psycopg.Connection[tuple[Any, ...]]

CONNECTIONS = 4
# A node that has been silent for this long is dead.
SILENT_SECONDS = 5
# Their codes must fit one notification.
_MOST_IN_BATCH = 500
_MOST_TRIES = 12
CHANNEL = "drawfour"
_MIGRATION_LOCK = 0x44524134
# So that a database that has vanished from the network is noticed in seconds, not minutes.
_UNLESS_GIVEN = {
    "application_name": "drawfour",
    "connect_timeout": "3",
    "keepalives_idle": "3",
    "keepalives_interval": "1",
    "tcp_user_timeout": "6000",
}

# One statement, so that a batch costs one round trip and one notification, and a node that freezes
# holds no locks. The order keeps two nodes' batches from deadlocking.
_APPEND = f"""
WITH asked AS (
    SELECT * FROM unnest(%s::text[], %s::bigint[], %s::text[], %s::bytea[])
        AS given (code, seq, request, body)
), added AS (
    INSERT INTO entries SELECT * FROM asked
    WHERE (SELECT true FROM tables WHERE tables.code = asked.code) ORDER BY code
    ON CONFLICT DO NOTHING RETURNING code
)
SELECT array_agg(code), pg_notify('{CHANNEL}', concat_ws(' ', %s::text, string_agg(code, ' ')))
FROM added
"""
_BEAT = f"""
WITH mine AS (
    INSERT INTO nodes VALUES (%(node)s, now()) ON CONFLICT (name) DO UPDATE SET seen = now()
), old AS (
    DELETE FROM nodes WHERE seen < now() - interval '1 day' AND name <> %(node)s
)
SELECT name FROM nodes WHERE seen > now() - interval '{SILENT_SECONDS} seconds'
"""


class PostgresStore(Store):
    shared = True

    def __init__(self, url: str) -> None:
        _migrate(url)
        self._url = url
        self._loop = asyncio.get_running_loop()
        self._threads = ThreadPoolExecutor(CONNECTIONS, "postgres")
        self._connections: dict[int, Connection] = {}
        # Marks this process's notifications, which it need not act on.
        self._sender = secrets.token_hex(4)
        self._waiting: dict[str, tuple[Row, asyncio.Future[None]]] = {}
        self._flusher: asyncio.Task[None] | None = None
        self._stop = threading.Event()
        self._listener: threading.Thread | None = None

    async def _run(self, work: Callable[[Connection], T]) -> T:
        if self._stop.is_set():
            raise StoreError("the database is closed")
        return await self._loop.run_in_executor(self._threads, self._on_connection, work)

    def _on_connection(self, work: Callable[[Connection], T]) -> T:
        thread = threading.get_ident()
        try:
            db = self._connections.get(thread)
            if db is None or db.closed:
                db = self._connections[thread] = _connect(self._url)
            return work(db)
        except psycopg.IntegrityError:
            raise ConflictError from None
        except psycopg.Error as error:
            raise StoreError(_first_line(error)) from None

    async def select(self, statement: str, /, *values: object) -> list[Any]:
        return await self._run(lambda db: _sql(db, statement, *values))

    async def transact(self, work: Callable[[Sql], T]) -> T:
        def serially(db: Connection) -> T:
            for attempt in range(1, _MOST_TRIES + 1):
                try:
                    with db.transaction():
                        db.execute("SET TRANSACTION ISOLATION LEVEL SERIALIZABLE")
                        return work(partial(_sql, db))
                except (errors.SerializationFailure, errors.DeadlockDetected):
                    time.sleep(random.SystemRandom().uniform(0, 0.005 * attempt))
            raise StoreError("other transactions kept getting in the way")

        return await self._run(serially)

    async def append(self, row: Row) -> None:
        if not row.plain or row.code in self._waiting:
            await self.transact(partial(self._write_alone, row))
            return
        # In no variable, which a conflict's traceback would lead back to, in a cycle.
        self._waiting[row.code] = row, self._loop.create_future()
        if self._flusher is None or self._flusher.done():
            self._flusher = self._loop.create_task(self._flush())
        await self._waiting[row.code][1]

    def _write_alone(self, row: Row, sql: Sql) -> None:
        write_row(sql, row)
        sql("SELECT pg_notify(?, ?)", CHANNEL, f"{self._sender} {row.code}")

    async def _flush(self) -> None:
        while self._waiting:
            batch = [self._waiting.pop(code) for code in list(self._waiting)[:_MOST_IN_BATCH]]
            try:
                added = await self._run(partial(self._write_batch, [row for row, _ in batch]))
                failure: Exception = ConflictError()
            except (StoreError, ConflictError) as error:
                added, failure = set(), error
            for row, done in batch:
                if done.cancelled():
                    continue
                if row.code in added:
                    done.set_result(None)
                else:
                    done.set_exception(type(failure)(*failure.args))

    def _write_batch(self, rows: list[Row], db: Connection) -> set[str]:
        columns = zip(*((row.code, row.seq, row.request, row.body) for row in rows), strict=True)
        found = db.execute(_APPEND, [*map(list, columns), self._sender]).fetchall()
        return set(found[0][0] or ())

    async def beat(self, node: str) -> set[str]:
        rows = await self._run(lambda db: db.execute(_BEAT, {"node": node}).fetchall())
        return {node, *(name for (name,) in rows)}

    def listen(self, on_news: Callable[[str | None], None]) -> None:
        self._listener = threading.Thread(target=self._keep_listening, args=[on_news], daemon=True)
        self._listener.start()

    def _keep_listening(self, on_news: Callable[[str | None], None]) -> None:
        while not self._stop.is_set():
            with suppress(psycopg.Error), _connect(self._url) as db:
                db.execute(f"LISTEN {CHANNEL}")
                self._loop.call_soon_threadsafe(on_news, None)
                while not self._stop.is_set():
                    for heard in db.notifies(timeout=0.5):
                        if not heard.payload.startswith(self._sender):
                            for code in heard.payload.split()[1:]:
                                self._loop.call_soon_threadsafe(on_news, code)
            self._stop.wait(0.3)

    async def close(self) -> None:
        if self._flusher is not None:
            await self._flusher
        self._stop.set()
        await asyncio.to_thread(self._threads.shutdown)
        if self._listener is not None:
            await asyncio.to_thread(self._listener.join)
        for db in self._connections.values():
            db.close()


def _sql(db: Connection, statement: str, /, *values: object) -> list[Any]:
    cursor = db.execute(statement.replace("%", "%%").replace("?", "%s").encode(), values)
    return cursor.fetchall() if cursor.description else []


def _connect(url: str) -> Connection:
    settings: dict[str, Any] = _UNLESS_GIVEN | conninfo_to_dict(url)
    db = psycopg.connect(autocommit=True, **settings)
    # A node that freezes inside a transaction must not keep its locks from the others.
    db.execute("SET idle_in_transaction_session_timeout = '3s'; SET statement_timeout = '8s'")
    return db


def _migrate(url: str) -> None:
    try:
        conninfo_to_dict(url)
    except psycopg.Error:
        # Its own message would quote the password.
        raise StartError("--database is not a URL that PostgreSQL understands.") from None
    try:
        with _connect(url) as db, db.transaction():
            db.execute("SET LOCAL statement_timeout = 0")
            # Nodes that start together migrate one after the other.
            db.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
            db.execute("CREATE TABLE IF NOT EXISTS drawfour_format (version integer NOT NULL)")
            found = db.execute("SELECT coalesce(max(version), 0) FROM drawfour_format").fetchall()
            for version, migration in still_to_run(found[0][0], "The PostgreSQL database"):
                db.execute(migration.postgres.encode())
                db.execute("INSERT INTO drawfour_format VALUES (%s)", [version])
    except psycopg.Error as error:
        raise StartError(f"PostgreSQL cannot be used: {_first_line(error)}") from None


def _first_line(error: psycopg.Error) -> str:
    """The further lines may quote a row."""
    return str(error).partition("\n")[0]
