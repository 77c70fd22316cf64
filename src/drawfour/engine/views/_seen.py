"""The fields of a view, apart from `View` so that its methods can use those that read them."""

from dataclasses import dataclass, field

from drawfour.engine.events import Decision, Event, Penalty, Result, Side
from drawfour.engine.play._moves import Move
from drawfour.engine.rules._rules import Rules


@dataclass(slots=True)
class Seen:
    seat: int | None
    rules: Rules
    hand: list[str]
    counts: list[int]
    backs: list[list[str]] | None
    pile_back: str | None
    draw_count: int
    discard_count: int
    top: str
    color: str | None
    side: Side
    direction: int
    turn: int | None
    decision: Decision | None
    penalty: Penalty | None
    exposed: list[int]
    jump_in: bool
    moves: list[Move]
    scores: list[int]
    round_winner: int | None
    winner: int | None
    result: Result | None
    events: list[Event]
    out: list[int] = field(default_factory=list)
