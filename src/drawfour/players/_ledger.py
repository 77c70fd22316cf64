"""What is written together with an entry of a table's log, and so exactly as often."""

from collections.abc import Callable
from functools import partial

from drawfour.players import _listings as listings
from drawfour.players._guests import keep_for_guests
from drawfour.players._settling import settle
from drawfour.store import Row, Sql
from drawfour.table import Recorded


def row_for(recorded: Recorded) -> Row:
    code, seq, entry, body, phase, seated, relist, finished = recorded
    work: list[Callable[[Sql], None]] = []
    work += [partial(_note_seat, code, p.badge.profile) for p in seated if p.badge]
    if relist and entry.setup:
        work.append(partial(listings.update, code, entry.setup, phase, entry.at))
    if finished and any(p.badge for p in finished.players):
        work.append(partial(settle, finished=finished))
    if finished and any(p.badge and p.badge.guest for p in finished.players):
        work.append(partial(keep_for_guests, finished=finished))
    if finished and finished.rated:
        work.append(partial(close_match, code))
    checkpoint, touch = entry.memory is not None, entry.setup is not None
    also = partial(_each, work) if work else None
    return Row(code, seq, body, entry.at, entry.request, checkpoint, touch, also)


def _each(work: list[Callable[[Sql], None]], sql: Sql) -> None:
    for job in work:
        job(sql)


def _note_seat(code: str, profile: str, sql: Sql) -> None:
    """So that the logs which hold a profile's name can be found again."""
    known = "SELECT id, ? FROM profiles WHERE id = ?"
    sql(f"INSERT INTO seatings {known} ON CONFLICT DO NOTHING", code, profile)


def close_match(code: str, sql: Sql) -> None:
    sql("DELETE FROM matches WHERE code = ?", code)
