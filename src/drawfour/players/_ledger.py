"""What is written together with an entry of a table's log, and so exactly as often."""

from collections.abc import Callable
from functools import partial

from drawfour.players import _listings as listings
from drawfour.players._settling import Finished, settle
from drawfour.store import Sql
from drawfour.table._entries import Entry
from drawfour.table._table import Table


def beside(table: Table, entry: Entry) -> Callable[[Sql], None] | None:
    """For an entry that has just been recorded. Only one that changes the setup has anything."""
    setup = entry.setup
    if setup is None:
        return None
    told = {notice["type"] for notice in entry.notices}
    badges = [player.badge for player in setup.players if player.badge is not None]
    work: list[Callable[[Sql], None]] = []
    if table.seq == 1 or "joined" in told:
        work += [partial(_note_seat, table.code, badge.profile) for badge in badges]
    if setup.listed or "unlisted" in told:
        work.append(partial(listings.update, table.code, setup, table.phase, entry.at))
    if entry.step is not None and table.phase == "scores":
        if badges:
            work.append(partial(settle, finished=Finished.at_table(table, entry.at)))
        if setup.matched:
            work.append(partial(close_match, table.code))
    return partial(_each, work) if work else None


def _each(work: list[Callable[[Sql], None]], sql: Sql) -> None:
    for job in work:
        job(sql)


def _note_seat(code: str, profile: str, sql: Sql) -> None:
    """So that the logs which hold a profile's name can be found again."""
    known = "SELECT id, ? FROM profiles WHERE id = ?"
    sql(f"INSERT INTO seatings {known} ON CONFLICT DO NOTHING", code, profile)


def close_match(code: str, sql: Sql) -> None:
    sql("DELETE FROM matches WHERE code = ?", code)
