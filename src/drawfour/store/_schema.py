"""The layout of both databases. A released migration never changes: append a new one."""

from typing import NamedTuple

from drawfour.store._store import StartError


class Migration(NamedTuple):
    sqlite: str
    postgres: str


_PROFILES = """
CREATE TABLE profiles (
    id text PRIMARY KEY,
    name text NOT NULL,
    recovery text UNIQUE,
    details text NOT NULL,
    xp bigint NOT NULL DEFAULT 0,
    rating bigint NOT NULL DEFAULT 0,
    rated_rounds bigint NOT NULL DEFAULT 0,
    hidden integer NOT NULL DEFAULT 0,
    used double precision NOT NULL
);
CREATE INDEX profiles_by_rating ON profiles (rating) WHERE rated_rounds >= 5;
CREATE INDEX played_profiles_by_use ON profiles (used) WHERE xp > 0;
CREATE INDEX empty_profiles_by_use ON profiles (used) WHERE xp = 0;
CREATE TABLE devices (
    token text PRIMARY KEY,
    profile text NOT NULL REFERENCES profiles ON DELETE CASCADE,
    added double precision NOT NULL
);
CREATE INDEX devices_by_profile ON devices (profile);
CREATE TABLE seatings (
    profile text NOT NULL REFERENCES profiles ON DELETE CASCADE,
    code text NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (profile, code)
);
CREATE INDEX seatings_by_table ON seatings (code);
CREATE TABLE rounds (
    id text PRIMARY KEY,
    code text NOT NULL,
    ended double precision NOT NULL,
    rated integer NOT NULL,
    body {bytes} NOT NULL
);
CREATE INDEX rounds_by_end ON rounds (ended);
CREATE TABLE results (
    round text NOT NULL REFERENCES rounds ON DELETE CASCADE,
    profile text NOT NULL REFERENCES profiles ON DELETE CASCADE,
    seat integer NOT NULL,
    name text NOT NULL,
    ended double precision NOT NULL,
    rating bigint,
    outcome text NOT NULL,
    shared integer NOT NULL DEFAULT 0,
    review text,
    review_progress double precision,
    review_seen double precision,
    PRIMARY KEY (round, profile)
);
CREATE INDEX results_by_profile ON results (profile, ended);
CREATE TABLE waiting (
    ticket text PRIMARY KEY,
    profile text NOT NULL REFERENCES profiles ON DELETE CASCADE,
    edition text NOT NULL,
    rulebook text NOT NULL,
    since double precision NOT NULL,
    seen double precision NOT NULL,
    code text
);
CREATE INDEX waiting_by_queue ON waiting (edition, rulebook, since) WHERE code IS NULL;
CREATE INDEX waiting_by_profile ON waiting (profile);
CREATE TABLE matches (
    code text PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    seen double precision NOT NULL
);
CREATE TABLE listings (
    code text PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    node text NOT NULL,
    since double precision NOT NULL,
    body text NOT NULL
);
"""

_THIRD = """
CREATE INDEX entries_by_request ON entries (code, request) WHERE request IS NOT NULL;
ALTER TABLE waiting ADD COLUMN household text;
CREATE TABLE signed_out (token text PRIMARY KEY, since double precision NOT NULL);
CREATE INDEX signed_out_by_age ON signed_out (since);
"""

_GUEST_ROUNDS = """
CREATE TABLE guest_rounds (
    id text PRIMARY KEY,
    code text NOT NULL REFERENCES tables ON DELETE CASCADE,
    ended double precision NOT NULL,
    profiles text NOT NULL,
    packed text NOT NULL
);
CREATE INDEX guest_rounds_by_table ON guest_rounds (code, ended);
"""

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
    Migration(sqlite=_PROFILES.format(bytes="BLOB"), postgres=_PROFILES.format(bytes="bytea")),
    Migration(sqlite=_THIRD, postgres=_THIRD),
    Migration(sqlite=_GUEST_ROUNDS, postgres=_GUEST_ROUNDS),
)


def still_to_run(version: int, database: str) -> list[tuple[int, Migration]]:
    """Each migration with the version that it leads to."""
    if version > len(MIGRATIONS):
        raise StartError(
            f"{database} was written by a newer drawfour (format {version}; this one reads up to"
            f" {len(MIGRATIONS)}). It has not been changed. Upgrade drawfour to open it."
        )
    return list(enumerate(MIGRATIONS, start=1))[version:]
