"""Tables that their hosts have opened to anyone. A listing holds nothing that a player typed."""

from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import Struct

from drawfour import Rules
from drawfour.engine import MAX_PLAYERS
from drawfour.store import Sql
from drawfour.table import Setup, unnamed

MOST_SHOWN = 30


class Seated(Struct):
    look: int
    bot: str | None


class Listing(Struct):
    code: str
    rules: dict[str, Any]
    phase: str
    players: list[Seated]


def update(code: str, setup: Setup, phase: str, now: float, sql: Sql) -> None:
    connection = next((p.connection for p in setup.players if p.connection), None)
    if not setup.listed or setup.locked or connection is None or len(setup.staying) >= MAX_PLAYERS:
        sql("DELETE FROM listings WHERE code = ?", code)
        return
    players = [Seated(player.look, player.bot) for player in setup.staying]
    listing = Listing(
        code, unnamed(Rules.from_dict(setup.rules)).to_dict(full=False), phase, players
    )
    sql(
        "INSERT INTO listings VALUES (?, ?, ?, ?)"
        " ON CONFLICT (code) DO UPDATE SET node = excluded.node, body = excluded.body",
        code,
        connection.partition("/")[0],
        now,
        msgspec.json.encode(listing).decode(),
    )


def open_tables(sql: Sql, alive: Collection[str]) -> list[Listing]:
    """The newest first. A process that died could not take its own listings down."""
    marks = ", ".join("?" * len(alive))
    found = f"SELECT body FROM listings WHERE node IN ({marks}) ORDER BY since DESC LIMIT ?"
    return [msgspec.json.decode(body, type=Listing) for (body,) in sql(found, *alive, MOST_SHOWN)]
