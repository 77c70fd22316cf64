"""The layout of both databases. A released migration never changes: append a new one."""

from typing import NamedTuple

from drawfour.store._store import UnusableError


class Migration(NamedTuple):
    sqlite: str
    postgres: str


MIGRATIONS = (
    Migration(
        sqlite="""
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
        postgres="""
        CREATE TABLE tables (
            code text PRIMARY KEY,
            checkpoint bigint NOT NULL,
            used double precision NOT NULL
        );
        CREATE INDEX tables_by_use ON tables (used);
        CREATE TABLE entries (
            code text NOT NULL REFERENCES tables ON DELETE CASCADE,
            seq bigint NOT NULL,
            request text,
            body bytea NOT NULL,
            PRIMARY KEY (code, seq)
        );
        CREATE TABLE nodes (name text PRIMARY KEY, seen timestamptz NOT NULL);
        """,
    ),
)


def still_to_run(version: int, database: str) -> list[tuple[int, Migration]]:
    """Each migration with the version that it leads to."""
    if version > len(MIGRATIONS):
        raise UnusableError(
            f"{database} was written by a newer drawfour (format {version}; this one reads up to"
            f" {len(MIGRATIONS)}). It has not been changed. Upgrade drawfour to open it."
        )
    return list(enumerate(MIGRATIONS, start=1))[version:]
