"""Finding a game. Whoever asks after the queue also moves it on, so no process has to lead."""

from collections.abc import Callable, Collection
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from drawfour import Rules
from drawfour.players import _profiles as profiles
from drawfour.players._ledger import row_for
from drawfour.players._listings import Listing, open_tables
from drawfour.players._ratings import BOT_RATINGS
from drawfour.protocol import Limits, Refusal
from drawfour.store import Sql, write_row
from drawfour.table import MATCH_SEATS, TableState, hashed, matched_table

# A waiting page asks every second. One that has fallen silent is passed over, and keeps its place.
SILENT_SECONDS = 4
# How long a ticket that nobody asks after is kept.
TICKET_SECONDS = 600
_MATCHES_AT_ONCE = _QUEUE_LOOKED_AT = 200
# How far from the first one's rating the others of a full table may be, and how fast that widens.
_NEAR, _NEARER_PER_SECOND = 40, 10
_FILLERS = ("easy", "normal", "hard")


class Wait(Struct):
    code: str | None
    waiting: int
    seats: int
    wait_ms: int


class Queue(Struct):
    edition: str
    rulebook: str
    waiting: int


class Games(Struct):
    tables: list[Listing]
    queues: list[Queue]
    # The table of the rated game that the caller is still in.
    playing: str | None = None


class _Ticket(NamedTuple):
    token_hash: str
    profile: str
    since: float
    household: str | None
    rating: int


def enter_queue(
    sql: Sql, device: str, token: str, rules: Rules, household: str | None, now: float
) -> None:
    """A profile waits in one place, so that it cannot be matched against itself."""
    profile = profiles.own(sql, device)
    sql("DELETE FROM waiting WHERE profile = ? AND code IS NULL", profile.id)
    values = hashed(token), profile.id, rules.edition, rules.rulebook, now, now
    sql("INSERT INTO waiting VALUES (?, ?, ?, ?, ?, ?, NULL, ?)", *values, household)


def rated_games(sql: Sql, device: str) -> list[tuple[str, str]]:
    """The unfinished ones that the device's profile was dealt into, each as a table and profile."""
    found = "SELECT code, profile FROM seatings JOIN matches USING (code) WHERE profile = ?"
    return sql(found, profiles.id_on(sql, device))


def leave_queue(sql: Sql, token: str) -> str | None:
    """Gives the table's code if it is too late."""
    sql("DELETE FROM waiting WHERE ticket = ? AND code IS NULL", hashed(token))
    rows = sql("SELECT code FROM waiting WHERE ticket = ?", hashed(token))
    return rows[0][0] if rows else None


def wait_in_queue(
    sql: Sql, token: str, limits: Limits, now: float, new_code: Callable[[], str]
) -> Wait:
    ticket = hashed(token)
    rows = sql("SELECT edition, rulebook, code FROM waiting WHERE ticket = ?", ticket)
    if not rows:
        raise Refusal("not_waiting")
    edition, rulebook, code = rows[0]
    queue = [] if code else _queue(sql, edition, rulebook, ticket, now)
    seated: dict[str, str] = {}
    company: list[_Ticket] = []
    left = 0.0
    # Whoever has waited longest is served first. If that is without the caller, it is their turn.
    for first in queue[:1] + [own for own in queue[1:] if own.token_hash == ticket]:
        company, waited = _company(first, queue), now - first.since
        spread = max(abs(other.rating - first.rating) for other in company)
        alike = len(company) == MATCH_SEATS and spread <= _NEAR + _NEARER_PER_SECOND * waited
        left = max(limits.match_wait_seconds - waited, 0.0)
        included = any(other.token_hash == ticket for other in company)
        if alike or not left:
            made = new_code()
            while sql("SELECT 1 FROM tables WHERE code = ?", made):
                made = new_code()
            _seat(sql, TableState(made, limits), company, Rules(edition, rulebook, target=0), now)
            seated |= {other.token_hash: made for other in company}
            queue = [other for other in queue if other not in company]
            code, company, left = made if included else None, [], 0.0
        if included:
            break
    # Last, and in one order, so that two who ask at once never each hold what the other needs.
    for each in sorted({ticket, *seated}):
        if each in seated:
            told = "UPDATE waiting SET code = ?, household = NULL WHERE ticket = ?"
            sql(told, seated[each], each)
        if each == ticket:
            sql("UPDATE waiting SET seen = ? WHERE ticket = ?", now, ticket)
    return Wait(code, max(len(company), 1), MATCH_SEATS, round(left * 1000))


def _queue(sql: Sql, edition: str, rulebook: str, asking: str, now: float) -> list[_Ticket]:
    rows = sql(
        "SELECT ticket, profile, since, household, rating FROM waiting"
        " JOIN profiles ON profiles.id = profile WHERE edition = ? AND rulebook = ?"
        " AND code IS NULL AND (seen > ? OR ticket = ?) ORDER BY since LIMIT ?",
        edition,
        rulebook,
        now - SILENT_SECONDS,
        asking,
        _QUEUE_LOOKED_AT,
    )
    return [_Ticket(*row) for row in rows]


def _company(first: _Ticket, queue: list[_Ticket]) -> list[_Ticket]:
    """The nearest ratings. Two from one address could be one person, handing themselves wins."""
    company = [first]
    for other in sorted(queue, key=lambda other: abs(other.rating - first.rating)):
        related = other.household and any(other.household == one.household for one in company)
        if other != first and not related and len(company) < MATCH_SEATS:
            company.append(other)
    return company


def _seat(sql: Sql, table: TableState, company: list[_Ticket], rules: Rules, now: float) -> None:
    """Makes the table and deals. Each ticket becomes the token of its seat."""
    found = {one.token_hash: p for one in company if (p := profiles.find(sql, one.profile))}
    average = fmean(one.rating for one in company)
    level = min(_FILLERS, key=lambda level: abs(BOT_RATINGS[level] - average))
    members = {ticket: profile.member for ticket, profile in found.items()}
    for recorded in matched_table(table, rules, members, level, now):
        write_row(sql, row_for(recorded))
    sql("INSERT INTO matches VALUES (?, ?)", table.code, now)


def open_games(sql: Sql, alive: Collection[str], now: float) -> Games:
    rows = sql(
        "SELECT edition, rulebook, count(*) FROM waiting WHERE code IS NULL AND seen > ?"
        " GROUP BY edition, rulebook ORDER BY edition, rulebook",
        now - SILENT_SECONDS,
    )
    return Games(open_tables(sql, alive), [Queue(*row) for row in rows])


def overdue_matches(sql: Sql, before: float, now: float) -> list[str]:
    """Unfinished matched tables that nobody has looked into since then. The caller now will."""
    some = f"SELECT code FROM matches WHERE seen < ? LIMIT {_MATCHES_AT_ONCE}"
    seen = f"UPDATE matches SET seen = ? WHERE code IN ({some}) RETURNING code"
    return [code for (code,) in sql(seen, now, before)]
