"""Connections to PostgreSQL: opening them, migrating through one, and listening on one."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from drawfour.store._schema import still_to_run
from drawfour.store._store import UnusableError

Connection = psycopg.Connection[tuple[Any, ...]]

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


def connect(url: str) -> Connection:
    settings: dict[str, Any] = _UNLESS_GIVEN | conninfo_to_dict(url)
    db = psycopg.connect(autocommit=True, **settings)
    # A node that freezes inside a transaction must not keep its locks from the others.
    db.execute("SET idle_in_transaction_session_timeout = '3s'; SET statement_timeout = '8s'")
    return db


def migrate(url: str) -> None:
    try:
        conninfo_to_dict(url)
    except psycopg.Error:
        # Its own message would quote the password.
        raise UnusableError("--database is not a URL that PostgreSQL understands.") from None
    try:
        with connect(url) as db, db.transaction():
            db.execute("SET LOCAL statement_timeout = 0")
            # Nodes that start together migrate one after the other.
            db.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
            db.execute("CREATE TABLE IF NOT EXISTS drawfour_format (version integer NOT NULL)")
            found = db.execute("SELECT coalesce(max(version), 0) FROM drawfour_format").fetchall()
            for version, migration in still_to_run(found[0][0], "The PostgreSQL database"):
                db.execute(migration.postgres.encode())
                db.execute("INSERT INTO drawfour_format VALUES (%s)", [version])
    except psycopg.Error as error:
        raise UnusableError(f"PostgreSQL cannot be used: {first_line(error)}") from None


def first_line(error: psycopg.Error) -> str:
    """The further lines may quote a row."""
    return str(error).partition("\n")[0]


def listen(url: str, stop: threading.Event, on_payload: Callable[[str | None], None]) -> None:
    """Passes on notifications until `stop`, and `None` each time that it has begun to listen."""
    while not stop.is_set():
        with suppress(psycopg.Error), connect(url) as db:
            db.execute(f"LISTEN {CHANNEL}")
            on_payload(None)
            while not stop.is_set():
                for notification in db.notifies(timeout=0.5):
                    on_payload(notification.payload)
        stop.wait(0.3)
