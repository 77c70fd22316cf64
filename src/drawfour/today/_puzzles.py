"""Positions in which seat 0 can go out in so many turns, whatever the others do."""

import tomllib
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from drawfour.engine import Rules
from drawfour.game import Game

FILE = Path(__file__).with_name("puzzles.toml")


@dataclass(frozen=True)
class Puzzle:
    """A table of the file. `first` is a winning first move, and no other card wins."""

    name: str
    idea: str
    turns: int
    first: str
    _table: dict[str, Any] = field(repr=False, compare=False)

    @cached_property
    def rules(self) -> Rules:
        options = self._table["options"] | {"uno_penalty": 0, "target": 0}
        return Rules(*self._table["rules"].split(), **options)

    @property
    def players(self) -> int:
        return len(self._table["hands"])

    def game(self) -> Game:
        keys = "hands", "discards", "draw", "color", "direction", "side", "power"
        position = {key: self._table[key] for key in keys if key in self._table}
        return Game.from_position(self.rules, seed=0, **position)


@cache
def _file() -> dict[str, Any]:
    return tomllib.loads(FILE.read_text(encoding="utf-8"))


@cache
def puzzles() -> dict[str, Puzzle]:
    """By name, idea after idea, with the easy ones of each first."""
    tables = _file()["puzzle"]
    return {t["name"]: Puzzle(t["name"], t["idea"], t["turns"], t["first"], t) for t in tables}


def puzzle_of(day: date) -> Puzzle:
    """The days go round a list of their own, so that new puzzles do not move them."""
    names = _file()["daily"].split()
    return puzzles()[names[day.toordinal() % len(names)]]
