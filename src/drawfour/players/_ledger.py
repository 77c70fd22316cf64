"""What is written together with an entry of a table's log, and so exactly as often."""

from drawfour.players import _listings as listings
from drawfour.players._guests import keep_for_guests
from drawfour.players._settling import settle
from drawfour.store import Row, Sql
from drawfour.table import Recorded


def row_for(recorded: Recorded) -> Row:
    code, seq, entry, body, phase, seated, relist, finished = recorded

    def also(sql: Sql) -> None:
        # So that the logs which hold a profile's name can be found again.
        known = "SELECT id, ? FROM profiles WHERE id = ?"
        for badge in filter(None, (player.badge for player in seated)):
            sql(f"INSERT INTO seatings {known} ON CONFLICT DO NOTHING", code, badge.profile)
        if relist and entry.setup:
            listings.update(code, entry.setup, phase, entry.at, sql)
        if finished:
            settle(sql, finished)
        if finished and any(p.badge and p.badge.guest for p in finished.players):
            keep_for_guests(sql, finished)
        if finished and finished.rated:
            sql("DELETE FROM matches WHERE code = ?", code)

    checkpoint, touch = entry.memory is not None, entry.setup is not None
    due = relist or any(p.badge for p in seated) or finished
    return Row(code, seq, body, entry.at, entry.request, checkpoint, touch, also if due else None)
