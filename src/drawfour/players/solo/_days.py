"""What a profile has done of the daily deals and the puzzles."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from drawfour.table import FinishedRound
from drawfour.today import Result, deal_of, result_of

_Word = Annotated[str, Meta(max_length=64)]
_Count = Annotated[int, Meta(ge=0, le=100_000)]
# A century of days.
_MOST = Meta(max_length=36_600)


class Score(Struct):
    won: bool
    turns: _Count
    cards: _Count

    @classmethod
    def of(cls, result: Result) -> "Score":
        return cls(result.won, result.turns, result.cards)


class Day(Struct):
    """A first try, with what that day's deal was, so that no update changes what it shows."""

    edition: _Word
    normal: Score
    expert: Score
    table: _Word = ""
    begun: float = 0.0
    score: Score | None = None
    ended: float | None = None

    @classmethod
    def of(cls, day: date, table: str = "", begun: float = 0.0) -> "Day":
        deal = deal_of(day)
        normal, expert = (Score.of(deal.pars[level]) for level in ("normal", "expert"))
        return cls(deal.rules.edition, normal, expert, table, begun)


class Days(Struct):
    """Stored, so fields may only be added."""

    days: Annotated[dict[date, Day], _MOST] = {}
    solved: Annotated[list[_Word], _MOST] = []

    def note(self, finished: FinishedRound) -> None:
        if finished.puzzle and finished.won(0) and finished.puzzle not in self.solved:
            self.solved.append(finished.puzzle)
        tried = finished.day and self.days.get(finished.day)
        if tried and tried.table == finished.code and tried.score is None:
            tried.score, tried.ended = Score.of(result_of(finished.steps)), finished.at

    def is_practice(self, finished: FinishedRound) -> bool:
        """Whether this was a daily deal whose cards the player may have known."""
        tried = finished.day and self.days.get(finished.day)
        return bool(finished.day) and not (tried and tried.ended == finished.at)

    def joined(self, other: "Days") -> "Days":
        """Of two tries at one day a finished one stands, and else the one begun first."""
        days = dict(self.days)
        for day, theirs in other.days.items():
            both = days.get(day, theirs), theirs
            days[day] = replace(min(both, key=lambda tried: (tried.score is None, tried.begun)))
        return Days(days, list(dict.fromkeys(self.solved + other.solved)))
