"""Deleting a profile, and clearing away what has expired."""

from typing import NamedTuple

from msgspec.structs import replace

from drawfour.players._matching import TICKET_SECONDS
from drawfour.players._profiles import own, tables_of
from drawfour.protocol import Limits
from drawfour.protocol.states import Notice
from drawfour.store import Sql
from drawfour.table import NAMELESS, decode, encode, nameless

_DAY = 86400
_EXPIRED_AT_ONCE = 100

Log = list[tuple[int, bytes]]


class Trace(NamedTuple):
    """A table whose log may name a profile."""

    code: str
    profile: str

    def whole_log(self, sql: Sql) -> Log:
        return sql("SELECT seq, body FROM entries WHERE code = ? ORDER BY seq", self.code)

    def ids_in(self, log: Log) -> list[int]:
        """The player ids that the profile has had there: one for each time that it sat down."""
        setups = (decode(body).setup for _, body in log if self.profile.encode() in body)
        players = (player for setup in setups if setup is not None for player in setup.players)
        return sorted({p.id for p in players if p.badge and p.badge.profile == self.profile})

    def scrubbed(self, log: Log, ids: list[int]) -> Log:
        """The rows that change when those players' names and chat are taken out."""
        changed = []
        for seq, body in log:
            # Moves, which are most of a log, name nobody.
            if b'"name"' in body:
                entry = decode(body)
                if entry.setup is not None:
                    entry.setup = nameless(entry.setup, ids)
                if entry.memory is not None:
                    entry.memory = replace(entry.memory, chat=_silenced(entry.memory.chat, ids))
                entry.notices = _silenced(entry.notices, ids)
                if (after := encode(entry)) != body:
                    changed.append((seq, after))
        return changed

    def rewrite(self, sql: Sql, rows: Log) -> None:
        sql("DELETE FROM seatings WHERE code = ? AND profile = ?", *self)
        for seq, body in rows:
            sql("UPDATE entries SET body = ? WHERE code = ? AND seq = ?", body, self.code, seq)

    def drop_table(self, sql: Sql) -> None:
        """For one that nobody can open, and that the name cannot be picked out of."""
        sql("DELETE FROM tables WHERE code = ?", self.code)


def _silenced(notices: list[Notice], ids: list[int]) -> list[Notice]:
    return [
        notice | {"name": NAMELESS} if notice["player"] in ids else notice
        for notice in notices
        if notice["player"] not in ids or notice["type"] != "chat"
    ]


def delete_if_unseated(sql: Sql, device: str) -> list[Trace]:
    """Gives the tables that must be scrubbed first, if there are any."""
    profile = own(sql, device).id
    traces = [Trace(code, profile) for code in tables_of(sql, profile)]
    if not traces:
        delete(sql, profile)
    return traces


def delete(sql: Sql, profile: str) -> None:
    """Rounds that another profile played in stay whole, without this one's name."""
    others = "SELECT 1 FROM results other WHERE other.round = own.round AND other.profile <> ?"
    alone = f"SELECT round FROM results own WHERE profile = ? AND NOT EXISTS ({others})"
    sql(f"DELETE FROM rounds WHERE id IN ({alone})", profile, profile)
    sql("DELETE FROM profiles WHERE id = ?", profile)


def expire(sql: Sql, limits: Limits, now: float) -> bool:
    """Clears a little at a time, and says whether there may be more."""
    sql("DELETE FROM waiting WHERE seen < ?", now - TICKET_SECONDS)
    old = "SELECT id FROM rounds WHERE ended < ? LIMIT ?"
    rounds = sql(old, now - limits.replay_days * _DAY, _EXPIRED_AT_ONCE)
    for (round_id,) in rounds:
        sql("DELETE FROM rounds WHERE id = ?", round_id)
    unused = "SELECT id FROM profiles WHERE {} AND used < ? LIMIT ?"
    idle = sql(unused.format("xp = 0"), now - limits.expiry_days * _DAY, _EXPIRED_AT_ONCE)
    idle += sql(unused.format("xp > 0"), now - limits.profile_days * _DAY, _EXPIRED_AT_ONCE)
    for (profile,) in idle:
        delete(sql, profile)
    return max(len(rounds), len(idle)) >= _EXPIRED_AT_ONCE
