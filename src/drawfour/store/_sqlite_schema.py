"""The SQLite file's layout. A released migration never changes: append a new one."""

import sqlite3
from pathlib import Path

from drawfour.store._store import UnusableError

APPLICATION_ID = 0x44524134  # DRA4

MIGRATIONS = (
    """
    CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        checkpoint INTEGER NOT NULL,
        used REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX tables_by_use ON tables (used);
    CREATE TABLE entries (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        request TEXT,
        body BLOB NOT NULL,
        UNIQUE (code, seq)
    );
    """,
)


def connect(path: Path) -> sqlite3.Connection:
    """Opens the file, making it or bringing it up to date."""
    try:
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    except sqlite3.Error as error:
        raise UnusableError(f"{path} cannot be opened: {error}.") from error
    try:
        version = _checked_version(db, path)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA foreign_keys = ON")
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            marks = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
            db.executescript(f"BEGIN IMMEDIATE; {script} {marks} COMMIT;")
    except sqlite3.Error as error:
        db.close()
        raise UnusableError(f"{path} cannot be opened: {error}.") from error
    except UnusableError:
        db.close()
        raise
    return db


def _checked_version(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
        raise UnusableError(f"{path} is another program's database.")
    if version > len(MIGRATIONS):
        raise UnusableError(
            f"{path} was written by a newer drawfour (format {version}; this one reads up to"
            f" {len(MIGRATIONS)}). Upgrade drawfour, or choose another --data folder."
        )
    return version
