"""One table for each date, with the same cards, bots and luck for everyone. The person is seat 0.

The seat on turn, if a bot's, moves as a new `table_bot(level, bot_seed(...))` would with no round
clock, and calls Uno. The round's generator starts again from `chance_seed(...)` before each move.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from pathlib import Path

from drawfour.engine import Rules, Step
from drawfour.game import Game

FILE = Path(__file__).with_name("days.txt")
FIRST_DAY = date(2026, 12, 1)


@dataclass(frozen=True)
class Result:
    """Seat 0's decisions of the kind `turn`, and its cards at the end or when knocked out."""

    won: bool
    turns: int
    cards: int


@dataclass(frozen=True)
class Daily:
    """`twist` names the option that is changed. `pars` are how two bots do from seat 0."""

    rules: Rules
    twist: str
    bots: tuple[str, ...]
    seed: int
    pars: dict[str, Result]

    def game(self) -> Game:
        return Game(self.rules, 1 + len(self.bots), seed=self.seed)

    def bot_seed(self, seat: int, number: int) -> int:
        """For a seat that has made `number` moves this round, other than `uno` and `catch`."""
        return self.seed << 24 | (2 + seat) << 20 | number

    def chance_seed(self, number: int) -> int:
        """For the next move, when `number` steps since the deal have had a chance outcome."""
        return self.seed << 24 | 1 << 20 | number


@cache
def _lines() -> list[str]:
    return [line for line in FILE.read_text(encoding="utf-8").splitlines() if line[0] != "#"]


@lru_cache(maxsize=64)
def deal_of(day: date) -> Daily:
    """Dates before and after those of the file go round it again."""
    line = _lines()[(day - FIRST_DAY).days % len(_lines())]
    edition, twist, value, bots, seed, normal, expert = line.split()
    rules = Rules(edition, target=0, **{twist: json.loads(value)})
    pars = {"normal": _par(normal), "expert": _par(expert)}
    return Daily(rules, twist, tuple(bots.split(",")), int(seed), pars)


def _par(text: str) -> Result:
    outcome, turns, cards = text.split(",")
    return Result(outcome == "won", int(turns), int(cards))


def result_of(steps: Iterable[Step]) -> Result:
    """Of a finished round, from its deal on."""
    turns, cards, owes_turn = 0, 0, False
    for step in steps:
        if owes_turn and step["move"].partition(" ")[0] in ("play", "draw"):
            turns += 1
        for event in step["events"]:
            match event:
                case {"type": "turn", "seat": seat, "decision": decision}:
                    owes_turn = seat == 0 and decision == "turn"
                case {"type": "out", "seat": 0, "faces": faces}:
                    cards = len(faces)
                case {"type": "round_end", "round_winner": winner, "hands": hands}:
                    return Result(winner == 0, turns, cards or len(hands[0]))
    raise ValueError("The round is not over.")
