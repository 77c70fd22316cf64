"""Deleting a profile, and clearing away what has expired.

Tables wait while a transaction runs, so each does only a little.
"""

from typing import NamedTuple

from msgspec.structs import replace

from drawfour.players._matching import TICKET_SECONDS
from drawfour.players._profiles import DEVICE_SECONDS, own, sign_out_others, tables_of
from drawfour.protocol import Limits
from drawfour.protocol.states import Notice
from drawfour.store import Sql
from drawfour.table import NAMELESS, decode, encode, nameless

_DAY = 86400
_ENTRIES_AT_ONCE = 50
_ROUNDS_AT_ONCE = 20


class Trace(NamedTuple):
    """A table whose log may name a profile. It is gone through a page at a time, from its end: each
    call is given an entry to stop short of, and gives the one for the next call, or 0.
    """

    code: str
    profile: str

    def _page(self, sql: Sql, before: int) -> list[tuple[int, bytes]]:
        rows = "SELECT seq, body FROM entries WHERE code = ? AND seq < ? ORDER BY seq DESC LIMIT ?"
        return sql(rows, self.code, before, _ENTRIES_AT_ONCE)

    def ids_on_page(self, sql: Sql, before: int) -> tuple[int, set[int]]:
        """The player ids that the profile has had there: one for each time that it sat down."""
        page = self._page(sql, before)
        setups = (decode(body).setup for _, body in page if self.profile.encode() in body)
        players = (player for setup in setups if setup is not None for player in setup.players)
        ids = {p.id for p in players if p.badge and p.badge.profile == self.profile}
        return page[-1][0] if page else 0, ids

    def scrub_page(self, sql: Sql, before: int, ids: list[int]) -> int:
        """The entry that ties an id to the profile goes last, so this can be begun again."""
        page = self._page(sql, before)
        for seq, body in page:
            # Moves, which are most of a log, name nobody.
            if b'"name"' in body and (after := _scrubbed(body, ids)) != body:
                sql("UPDATE entries SET body = ? WHERE code = ? AND seq = ?", after, self.code, seq)
        if not page:
            sql("DELETE FROM guest_rounds WHERE code = ?", self.code)
            sql("DELETE FROM seatings WHERE code = ? AND profile = ?", *self)
        return page[-1][0] if page else 0


def _scrubbed(body: bytes, ids: list[int]) -> bytes:
    entry = decode(body)
    if entry.setup is not None:
        entry.setup = nameless(entry.setup, ids)
    if entry.memory is not None:
        entry.memory = replace(entry.memory, chat=_silenced(entry.memory.chat, ids))
    entry.notices = _silenced(entry.notices, ids)
    return encode(entry)


def _silenced(notices: list[Notice], ids: list[int]) -> list[Notice]:
    return [
        notice | {"name": NAMELESS} if notice["player"] in ids else notice
        for notice in notices
        if notice["player"] not in ids or notice["type"] != "chat"
    ]


def delete_some(sql: Sql, device: str, now: float) -> list[Trace] | None:
    """Gives the tables to be scrubbed before the next call, or `None` once the profile is gone."""
    profile = own(sql, device).id
    if codes := tables_of(sql, profile):
        return [Trace(code, profile) for code in codes]
    if _delete_some_rounds(sql, profile):
        return []
    sign_out_others(sql, profile, device, now)
    sql("DELETE FROM profiles WHERE id = ?", profile)
    return None


def _delete_some_rounds(sql: Sql, profile: str) -> bool:
    """Rounds that another profile played in stay whole, without this one's name."""
    rounds = sql("SELECT round FROM results WHERE profile = ? LIMIT ?", profile, _ROUNDS_AT_ONCE)
    for (round_id,) in rounds:
        sql("DELETE FROM results WHERE round = ? AND profile = ?", round_id, profile)
        unowned = "NOT EXISTS (SELECT 1 FROM results WHERE round = rounds.id)"
        sql(f"DELETE FROM rounds WHERE id = ? AND {unowned}", round_id)
    return bool(rounds)


def expire(sql: Sql, limits: Limits, now: float) -> bool:
    """Clears a little at a time, and says whether there may be more."""
    sql("DELETE FROM waiting WHERE seen < ?", now - TICKET_SECONDS)
    sql("DELETE FROM signed_out WHERE since < ?", now - DEVICE_SECONDS)
    old = "SELECT id FROM rounds WHERE ended < ? LIMIT ?"
    rounds = sql(old, now - limits.replay_days * _DAY, _ROUNDS_AT_ONCE)
    for (round_id,) in rounds:
        sql("DELETE FROM rounds WHERE id = ?", round_id)
    unused = "SELECT id FROM profiles WHERE {} AND used < ? LIMIT ?"
    idle = sql(unused.format("xp = 0"), now - limits.expiry_days * _DAY, _ROUNDS_AT_ONCE)
    idle += sql(unused.format("xp > 0"), now - limits.profile_days * _DAY, _ROUNDS_AT_ONCE)
    for (profile,) in idle:
        if _delete_some_rounds(sql, profile):
            break
        sql("DELETE FROM profiles WHERE id = ?", profile)
    return bool(rounds or idle)
