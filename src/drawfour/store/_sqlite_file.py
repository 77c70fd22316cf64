"""Opening a SQLite file, and copying one that is in use."""

import glob
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal

from drawfour.store._schema import still_to_run
from drawfour.store._store import UnusableError

APPLICATION_ID = 0x44524134  # DRA4
_HEADER_BYTES = 100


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
        raise UnusableError(f"{path} cannot be opened: {error}.") from error
    return db


def _check_not_emptied(path: Path) -> None:
    """SQLite would take such a file for a new database, and throw its write-ahead log away."""
    with suppress(OSError):
        if path.is_file() and path.stat().st_size < _HEADER_BYTES:
            raise UnusableError(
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
        raise UnusableError(f"{path} is another program's database.")
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def empty_log(db: sqlite3.Connection) -> bool:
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
            raise UnusableError(f"{copy} already exists. Choose a new name.")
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
            raise UnusableError(f"{path} is damaged: {verdict}")
        partial.rename(copy)
    except (sqlite3.Error, OSError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise UnusableError(f"{path} cannot be copied to {copy}: {reason}.") from error
    finally:
        with suppress(OSError):
            partial.unlink()
