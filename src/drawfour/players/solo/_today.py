"""The daily deal and the puzzles, as they stand for a device's profile."""

from datetime import date
from typing import Any

from msgspec import Struct

from drawfour.players._profiles import on_device, save
from drawfour.players.solo._days import Day, Days
from drawfour.store import Sql
from drawfour.today import FIRST_DAY, deal_of, puzzle_of, puzzles


class Today(Struct):
    rules: dict[str, Any]
    bots: list[str]
    tried: Day
    puzzle: str
    first_day: date
    # Whether each finished day was won.
    played: dict[date, bool]


class ListedPuzzle(Struct):
    name: str
    idea: str
    edition: str
    turns: int
    solved: bool


def _days(sql: Sql, device: str) -> Days:
    profile = on_device(sql, device)
    return Days() if profile is None else profile.details.today


def today(sql: Sql, device: str, day: date) -> Today:
    deal, days = deal_of(day), _days(sql, device).days
    played = {each: tried.score.won for each, tried in days.items() if tried.score}
    rules, tried = deal.rules.to_dict(full=False), days.get(day) or Day.of(day)
    return Today(rules, list(deal.bots), tried, puzzle_of(day).name, FIRST_DAY, played)


def listed_puzzles(sql: Sql, device: str) -> list[ListedPuzzle]:
    solved = set(_days(sql, device).solved)
    return [
        ListedPuzzle(name, each.idea, each.rules.edition, each.turns, name in solved)
        for name, each in puzzles().items()
    ]


def open_try(sql: Sql, device: str, day: date) -> str:
    """The code of the table at which that day's first try is unfinished, or ""."""
    tried = _days(sql, device).days.get(day)
    return tried.table if tried and tried.score is None else ""


def begin_try(sql: Sql, device: str, day: date, code: str, gone: str, now: float) -> str:
    """Makes this table the first try, unless there is one other than `gone`. Gives `open_try`."""
    if (profile := on_device(sql, device)) is not None:
        tried = profile.details.today.days.get(day)
        if tried is None or (tried.score is None and tried.table == gone):
            profile.details.today.days[day] = Day.of(day, code, now)
            save(sql, profile, now)
    return open_try(sql, device, day)
