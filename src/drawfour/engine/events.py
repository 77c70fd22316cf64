"""What each event holds, for the engine, records, the protocol and the page's types alike.

Everyone gets the required keys. `secret` is the referee's alone, and `_secrecy.py` says which seats
get the other optional ones. They are plain dictionaries, so building one costs little.
"""

from typing import Annotated, Any, Literal, NotRequired, TypedDict, TypeVar, Union

_T = TypeVar("_T")
Seat = Annotated[int, "a seat"]
BySeat = Annotated[list[_T], "one for each seat"]

Side = Literal["light", "dark"]
Direction = Literal[1, -1]
Decision = Literal["turn", "drawn", "penalty", "color", "more", "roulette"]
Unit = Literal["cards", "presses", "color", "fired"]
Why = Literal["turn", "penalty", "effect", "challenge", "caught", "roulette"]
MarkWhy = Literal["start", "spent", "turned", "all_turned", "renewed", "out"]
Ending = Literal["out", "time", "blocked", "last_in"]


class Penalty(TypedDict):
    by: Seat
    count: int
    unit: Unit


class Result(TypedDict):
    reason: Ending
    hands: BySeat[list[str]]
    values: BySeat[list[int]]
    gains: BySeat[int]


class _Seated(TypedDict):
    seat: Seat


class _NewHands(TypedDict):
    hand: NotRequired[list[str]]
    backs: NotRequired[BySeat[list[str]]]


class _HandsMoved(_NewHands):
    counts: BySeat[int]


class DealEvent(_HandsMoved):
    type: Literal["deal"]
    first: Seat
    scores: BySeat[int]


class PositionEvent(_HandsMoved):
    type: Literal["position"]
    scores: BySeat[int]
    face: str
    color: str | None
    side: Side
    direction: Direction


class TurnUpEvent(TypedDict):
    type: Literal["turn_up"]
    face: str
    color: str | None
    buried: bool


class PlayEvent(_Seated):
    type: Literal["play"]
    face: str
    color: str | None
    target: NotRequired[Seat]
    flex: NotRequired[bool]
    jump_in: NotRequired[bool]
    deflect: NotRequired[bool]
    unmatched: NotRequired[bool]
    index: NotRequired[int]
    back: NotRequired[str]


class DiscardEvent(_Seated):
    type: Literal["discard"]
    faces: list[str]


class DrawEvent(_Seated):
    type: Literal["draw"]
    count: int
    why: Why
    faces: NotRequired[list[str]]
    backs: NotRequired[list[str]]


class PressEvent(_Seated):
    type: Literal["press"]
    fired: bool
    why: Why


class ReshuffleEvent(TypedDict):
    type: Literal["reshuffle"]
    count: int


class SeatEvent(_Seated):
    type: Literal["dry", "pass", "accept", "skip", "uno", "stop"]


class ReverseEvent(TypedDict):
    type: Literal["reverse"]
    direction: Direction


class PenaltyEvent(_Seated, Penalty):
    type: Literal["penalty"]


class ChallengeEvent(_Seated):
    type: Literal["challenge"]
    target: Seat
    bluff: bool
    shown: NotRequired[list[str]]


class SwapEvent(_Seated, _HandsMoved):
    type: Literal["swap"]
    target: Seat


class PassHandsEvent(_Seated, _HandsMoved):
    type: Literal["pass_hands"]
    direction: Direction


class ShuffleHandsEvent(_Seated, _HandsMoved):
    type: Literal["shuffle_hands"]


class FlipEvent(_NewHands):
    type: Literal["flip"]
    side: Side
    face: str
    color: str | None


class ColorEvent(_Seated):
    type: Literal["color"]
    color: str


class CatchEvent(_Seated):
    type: Literal["catch"]
    target: Seat


class OutEvent(_Seated):
    type: Literal["out"]
    knocked_out: bool
    faces: list[str]


class MarkEvent(TypedDict):
    type: Literal["mark"]
    mark: str
    on: BySeat[bool]
    changed: list[Seat]
    why: MarkWhy


class PileBackEvent(TypedDict):
    type: Literal["pile_back"]
    face: str | None


class TurnEvent(_Seated):
    type: Literal["turn"]
    decision: Decision


class RoundEndEvent(Result):
    type: Literal["round_end"]
    round_winner: Seat
    winner: Seat | None
    scores: BySeat[int]


GameEvent = Union[  # noqa: UP007 - one name to a line is longer
    DealEvent, PositionEvent, TurnUpEvent, PlayEvent, DiscardEvent, DrawEvent, PressEvent,
    ReshuffleEvent, SeatEvent, ReverseEvent, PenaltyEvent, ChallengeEvent, SwapEvent,
    PassHandsEvent, ShuffleHandsEvent, FlipEvent, ColorEvent, CatchEvent, PileBackEvent, TurnEvent,
    OutEvent, MarkEvent, RoundEndEvent,
]  # fmt: skip


class Secret(TypedDict, total=False):
    """Whole cards. `side` comes with two-faced ones."""

    hands: BySeat[list[str]]
    pile: list[str]
    discards: list[str]
    drawn: list[str]
    shown: list[str]
    played: str
    index: int
    side: Side


# Any of them, for code that reads an event by its keys.
Event = dict[str, Any]
# The deal or one move, with its `chance` outcomes and `events`: a line of the game record.
Step = dict[str, Any]
