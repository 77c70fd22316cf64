"""A profile as its owner is shown it, and the leaderboard."""

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from drawfour.engine import EDITIONS
from drawfour.players import _unlocks as unlocks
from drawfour.players._achievements import ACHIEVEMENTS
from drawfour.players._archive import Played, latest
from drawfour.players._profiles import Details, Tally, find, id_on, own
from drawfour.protocol import Refusal
from drawfour.store import Sql

# Fewer would put a lucky newcomer on top. The index on `rating` has the same number.
_ROUNDS_TO_BE_RANKED = 5
_RANKED = f"FROM profiles WHERE rated_rounds >= {_ROUNDS_TO_BE_RANKED}"
_BOARD_LENGTH, _CHART_LENGTH = 50, 100


class RatingPoint(Struct):
    ended: float
    rating: int


class Progress(Struct):
    name: str
    goal: int
    progress: int


class UnlockInfo(unlocks.Unlock, kw_only=True):
    open: bool
    # Where its level begins.
    xp: int


class Form(Struct):
    """Of the latest rounds that counted."""

    rounds: int
    wins: int
    # Had every side at each table the same chance.
    even_wins: float
    # For each that had a tip, the oldest first: the coach's doubts, among how many choices.
    doubts: list[tuple[int, int]]


class Summary(Struct):
    name: str
    hidden: bool
    has_recovery_code: bool
    look: int
    back: str
    theme: str
    level: int
    xp: int
    level_xp: tuple[int, int]
    overall: Tally
    editions: dict[str, Tally]
    rating: int
    rated_rounds: int
    rank: int | None
    ratings: list[RatingPoint]
    achievements: list[Progress]
    unlocks: list[UnlockInfo]
    form: Form


class Rewards(Struct):
    """What a profile's last round at a table brought, for whichever browser has its seat."""

    played: Played
    xp: int
    level_xp: tuple[int, int]
    unlocks: list[UnlockInfo]
    # By kind. Only the profile's own browsers are told, and may change it.
    worn: dict[str, str | int] | None


class Ranked(Struct):
    rank: int
    name: str | None
    look: int
    rating: int
    rounds: int
    you: bool


class Leaderboard(Struct):
    players: list[Ranked]
    rounds_needed: int = _ROUNDS_TO_BE_RANKED


def summary(sql: Sql, device: str) -> Summary:
    profile = own(sql, device)
    details, rounds = profile.details, profile.rated_rounds
    rating, rank = details.rating.shown, None
    if rounds >= _ROUNDS_TO_BE_RANKED:
        [(rank,)] = sql(f"SELECT count(*) + 1 {_RANKED} AND rating > ?", rating)
    rated = "SELECT ended, rating FROM results WHERE profile = ? AND rating IS NOT NULL"
    chart = sql(f"{rated} ORDER BY ended DESC LIMIT ?", profile.id, _CHART_LENGTH)
    return Summary(
        profile.name, profile.hidden, profile.has_recovery_code,
        details.look, details.back, details.theme,
        details.level, details.xp, details.level_xp,
        details.overall, {name: Tally() for name in EDITIONS} | details.editions,
        rating, rounds, rank, [RatingPoint(*point) for point in reversed(chart)],
        [Progress(a.name, a.goal, details.progress.get(a.name, 0)) for a in ACHIEVEMENTS],
        _unlocks(details), _form(sql, profile.id),
    )  # fmt: skip


def _form(sql: Sql, profile: str) -> Form:
    rounds = latest(sql, profile, "results.ended > ?", 0.0, most=_CHART_LENGTH)
    rounds = [r for r in rounds if not r.for_fun]
    even = round(sum((1 + r.teams) / r.players for r in rounds), 2)
    doubts = [(r.doubts, r.choices) for r in reversed(rounds) if r.choices]
    return Form(len(rounds), sum(r.won for r in rounds), even, doubts)


def _unlocks(details: Details) -> list[UnlockInfo]:
    unlocked, each = details.unlocked, ((u, unlocks.xp_for(u.level)) for u in unlocks.UNLOCKS)
    return [UnlockInfo(*astuple(u), open=u in unlocked, xp=xp) for u, xp in each]


def rewards(sql: Sql, profile_id: str, code: str, *, own: bool) -> Rewards:
    profile, played = find(sql, profile_id), latest(sql, profile_id, "code = ?", code)
    if profile is None or not played:
        raise Refusal("no_such_round")
    details, worn = profile.details, profile.details.worn if own else None
    return Rewards(played[0], details.xp, details.level_xp, _unlocks(details), worn)


def leaderboard(sql: Sql, device: str) -> Leaderboard:
    columns, reader = "id, name, hidden, details, rating, rated_rounds", id_on(sql, device)
    rows = sql(f"SELECT {columns} {_RANKED} ORDER BY rating DESC, id LIMIT ?", _BOARD_LENGTH)
    ratings, players = [row[4] for row in rows], []
    for profile, name, hidden, details, rating, rounds in rows:
        rank, look = ratings.index(rating) + 1, msgspec.json.decode(details)["look"]
        shown = None if hidden else name
        players.append(Ranked(rank, shown, look, rating, rounds, you=profile == reader))
    return Leaderboard(players)
