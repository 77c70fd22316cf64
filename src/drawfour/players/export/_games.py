"""The unfinished games of the site with no server, where every hand is this device's own."""

from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from drawfour import Rules
from drawfour.players._archive import latest
from drawfour.players._profiles import own, tables_of
from drawfour.protocol import Limits, Refusal, one_line
from drawfour.store import Row, Sql, write_row
from drawfour.table import DamagedError, Entry, TableState, decode, encode

_CHECKPOINT = "(SELECT checkpoint FROM tables WHERE code = ?)"


class Game(Struct):
    """A table's log, from its last checkpoint."""

    code: Annotated[str, Meta(pattern=r"\A[A-Z0-9]{6}\Z")]
    entries: Annotated[list[Raw], Meta(min_length=1)]

    @classmethod
    def checked(cls, text: bytes, limits: Limits) -> "Game":
        try:
            game = msgspec.json.decode(text, type=cls)
            table = TableState(game.code, limits)
            for seq, body in enumerate(game.entries, start=1):
                table.follow(seq, bytes(body))
            Rules.from_dict(table.setup.rules)
        except (ValueError, msgspec.DecodeError, DamagedError) as error:
            cause = f"An unfinished game: {one_line(str(error)[:300])}"
            raise Refusal("damaged_export", cause=cause) from None
        return game

    def has_guests(self) -> bool:
        setups = (entry.setup for entry in self.decoded() if entry.setup)
        return any(p.badge and p.badge.guest for setup in setups for p in setup.players)

    def decoded(self) -> list[Entry]:
        return [decode(bytes(body)) for body in self.entries]


def game_at(sql: Sql, code: str) -> Game | None:
    bodies = f"SELECT body FROM entries WHERE code = ? AND seq >= {_CHECKPOINT} ORDER BY seq"
    rows = sql(bodies, code, code)
    return Game(code, [Raw(body) for (body,) in rows]) if rows else None


def _last_played(entries: list[Entry]) -> Entry:
    return next((e for e in reversed(entries) if e.step or e.deal or e.to_lobby), entries[0])


def put_game(sql: Sql, device: str, game: Game, now: float) -> bool:
    """Unless it has been played further here. Says whether the table now is as the file has it.

    It is added to the log that is here, so that a tab which shows that table follows.
    """
    entries, here, profile = game.decoded(), game_at(sql, game.code), own(sql, device)
    played, played_here = _last_played(entries).at, _last_played(here.decoded()).at if here else 0
    finished = latest(sql, profile.id, "results.ended > ? AND code = ?", played, game.code)
    if played_here > played or finished:
        return False
    if played_here == played and game.code in tables_of(sql, profile.id):
        return True
    [(last,)] = sql("SELECT coalesce(max(seq), 0) FROM entries WHERE code = ?", game.code)
    entries[0].to_lobby = entries[0].deal is None
    for seq, entry in enumerate(entries, start=last + 1):
        if entry.setup is not None:
            for p in entry.setup.players:
                badge = p.badge and replace(p.badge, profile=profile.id)
                entry.setup = entry.setup.changing(p, badge=badge)
        checkpoint = entry.memory is not None
        write_row(sql, Row(game.code, seq, encode(entry), now, entry.request, checkpoint))
    sql("INSERT INTO seatings VALUES (?, ?) ON CONFLICT DO NOTHING", profile.id, game.code)
    return True


def drop_if_finished(sql: Sql, code: str, now: float) -> None:
    """A match that is won is in the archive. Any other table loses only its earlier rounds."""
    game = game_at(sql, code)
    try:
        step = game and _last_played(game.decoded()).step
    except DamagedError:
        step = None
    if step and step["events"][-1].get("winner") is not None:
        sql("DELETE FROM tables WHERE code = ?", code)
        return
    sql(f"DELETE FROM entries WHERE code = ? AND seq < {_CHECKPOINT}", code, code)
    sql("UPDATE tables SET used = ? WHERE code = ?", now, code)
