"""Finished rounds, and what each was to its players. Stored, so fields may only be added."""

import secrets
import zlib
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from drawfour import Rules
from drawfour.engine import Step
from drawfour.players._profiles import id_on, own
from drawfour.players._unlocks import Item
from drawfour.protocol import Refusal
from drawfour.record import Record, RecordedRound
from drawfour.store import Sql

HISTORY_PAGE = 20
ID_BYTES = 12

Small = Annotated[int, Meta(ge=0, le=10**6)]


class Seat(Struct):
    look: int
    name: str | None = None
    bot: str | None = None
    back: str | None = None
    theme: str | None = None


class Round(Struct):
    number: int
    rules: dict[str, Any]
    seats: list[Seat]
    steps: list[Step]
    # The indexes of the steps that the timer or a stand-in made for a person.
    automatic: list[int] = []
    # In a timed round, about how many turns were left before each step after the deal.
    countdown: list[int] = []

    @property
    def recorded(self) -> RecordedRound:
        names, bots = [seat.name for seat in self.seats], [seat.bot for seat in self.seats]
        scores = self.steps[0]["events"][0]["scores"]
        return RecordedRound(self.number, names, bots, scores, self.steps)

    def as_record(self) -> str:
        # The stored options go in unchecked, so that a round outlives a change to the rules.
        record = Record(Rules())
        record.options, record.rounds = self.rules, [self.recorded]
        return record.dumps()


class Outcome(Struct):
    """It may come from a file, hence the bounds."""

    # The id that the profile had at the table.
    player: Small
    edition: str
    players: Annotated[int, Meta(ge=2, le=10)]
    won: bool
    stand_in: bool
    xp: Small
    new_level: Small | None
    achievements: Annotated[list[str], Meta(max_length=100)]
    unlocks: Annotated[list[Item], Meta(max_length=100)]
    rating: int | None = None
    rating_change: int | None = None
    # From 1, and the winner's face. Database format 2 has neither.
    place: Annotated[int, Meta(ge=1, le=10)] | None = None
    winner_look: int | None = None
    # A lesson, or a round on a shared device: it is in no tally. Older rounds do not say.
    for_fun: bool = False
    teams: bool = False
    # Alone with bots: the characters that it played against, which of them won, and its new feats.
    met: Annotated[list[str], Meta(max_length=9)] = []
    lost_to: str | None = None
    feats: Annotated[list[str], Meta(max_length=2)] = []
    # As in the coach's tip, if there has been one.
    choices: Small = 0
    doubts: Small = 0


class Played(Outcome, kw_only=True):
    """A round in a profile's history."""

    id: str
    table: str
    ended: float
    seat: int
    shared: bool


class History(Struct):
    rounds: list[Played]
    more: bool


class KeptRound(NamedTuple):
    """A round as one reader may have it. It is still packed, since that takes a while to undo."""

    body: bytes
    ended: float
    rated: bool
    names: dict[int, str]
    # The reader's own seat, and whether they have shared the round.
    seat: int | None
    shared: bool
    shared_by_others: bool
    # The reader's seat, or else that of a player who shares the round.
    first_seat: int
    # Whether it counts as a win for the reader.
    won: bool

    def opened(self) -> Round:
        stored = unpack(self.body)
        seats = [replace(s, name=self.names.get(n, s.name)) for n, s in enumerate(stored.seats)]
        return replace(stored, seats=seats)

    def as_record(self) -> str:
        return self.opened().as_record()


def unpack(body: bytes) -> Round:
    return msgspec.json.decode(zlib.decompress(body), type=Round)


def pack(stored: Round) -> bytes:
    return zlib.compress(msgspec.json.encode(stored))


def put(sql: Sql, code: str, at: float, body: bytes, round_id: str = "", *, rated: bool) -> str:
    round_id = round_id or secrets.token_urlsafe(ID_BYTES)
    sql("INSERT INTO rounds VALUES (?, ?, ?, ?, ?)", round_id, code, at, int(rated), body)
    return round_id


def put_result(
    sql: Sql, round_id: str, profile: str, seat: int, name: str, at: float, outcome: Outcome
) -> None:
    columns = "round, profile, seat, name, ended, rating, outcome"
    values = round_id, profile, seat, name, at, outcome.rating
    told = msgspec.json.encode(outcome).decode()
    sql(f"INSERT INTO results ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?)", *values, told)


def table_of_others(sql: Sql, device: str, round_id: str) -> str:
    """The table of a round that the device's profile did not play in, or else ""."""
    played = "SELECT 1 FROM results WHERE round = rounds.id AND profile = ?"
    found = f"SELECT code FROM rounds WHERE id = ? AND NOT EXISTS ({played})"
    return next((code for (code,) in sql(found, round_id, id_on(sql, device))), "")


def find_round(sql: Sql, device: str, round_id: str, seated: str = "") -> KeptRound:
    """For the round's players; and for anyone, while one of them shares it.

    A device that has the seat of the profile `seated` reads it as that profile does.
    """
    results = sql(
        "SELECT profile, seat, results.name, hidden, shared, outcome FROM results"
        " JOIN profiles ON profiles.id = profile WHERE round = ?",
        round_id,
    )
    reader = seated or id_on(sql, device)
    mine = next((row for row in results if row[0] == reader), None)
    sharers = [row[1] for row in results if row[4] and row[0] != reader]
    if mine is None and not sharers:
        raise Refusal("no_such_round")
    body, ended, rated = sql("SELECT body, ended, rated FROM rounds WHERE id = ?", round_id)[0]
    names = {number: name for _, number, name, hidden, *_ in results if not hidden}
    round_ = body, ended, bool(rated), names
    if mine is None:
        return KeptRound(*round_, None, False, True, min(sharers), won=False)
    _, seat, _, _, shared, outcome = mine
    won = msgspec.json.decode(outcome, type=Outcome).won
    return KeptRound(*round_, seat, bool(shared), bool(sharers), seat, won)


def share_round(sql: Sql, device: str, round_id: str, seated: str, *, shared: bool) -> None:
    change = "UPDATE results SET shared = ? WHERE round = ? AND profile = ? RETURNING seat"
    if not sql(change, int(shared), round_id, seated or id_on(sql, device)):
        raise Refusal("no_such_round")


def history(sql: Sql, device: str, before: float) -> History:
    """The latest first."""
    rounds = latest(sql, own(sql, device).id, "results.ended < ?", before, most=HISTORY_PAGE + 1)
    return History(rounds[:HISTORY_PAGE], more=len(rounds) > HISTORY_PAGE)


def latest(sql: Sql, profile: str, where: str, *values: float | str, most: int = 1) -> list[Played]:
    found = "SELECT round, code, results.ended, seat, shared, outcome FROM results"
    found += f" JOIN rounds ON rounds.id = round WHERE profile = ? AND {where}"
    rows = sql(f"{found} ORDER BY results.ended DESC LIMIT ?", profile, *values, most)
    rounds = []
    for round_id, code, ended, seat, shared, outcome in rows:
        place = {"id": round_id, "table": code, "ended": ended, "seat": seat}
        rounds.append(Played(**place, shared=bool(shared), **msgspec.json.decode(outcome)))
    return rounds
