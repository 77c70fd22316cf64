"""What the server sends over a socket. The page's types are generated from these."""

from typing import Any, Literal, NotRequired, TypedDict

from drawfour.engine import DeckInfo, OfferInfo
from drawfour.protocol._refusal import Refused
from drawfour.protocol.messages import Help, Reaction, Settings

Phase = Literal["lobby", "playing", "scores"]
NoticeType = Literal[
    "chat", "reaction", "joined", "left", "removed", "stand_in", "back", "host", "timeout",
    "paused", "resumed", "time_added", "listed", "unlisted", "redealt", "too_long", "skipped",
    "round_ended",
    "seat_moved",
]  # fmt: skip


class Notice(TypedDict):
    type: NoticeType
    player: int | None
    name: str | None
    text: NotRequired[str]
    seq: NotRequired[int]
    reaction: NotRequired[Reaction]
    target: NotRequired[int]
    played: NotRequired[bool]


class ProfileInfo(TypedDict):
    level: int
    back: str
    theme: str


class PlayerInfo(TypedDict):
    id: int
    name: str
    look: int
    bot: str | None
    here: bool
    stand_in: bool
    stood_in: bool
    claimed: bool
    left: bool
    rounds_won: int
    matches_won: int
    profile: ProfileInfo | None
    beside: int | None
    help: list[Help]


class ClaimInfo(TypedDict):
    player: int
    number: int


class RemovedInfo(TypedDict):
    id: int
    name: str
    look: int


class TableInfo(TypedDict):
    code: str
    host: int | None
    locked: bool
    full: bool
    paused: bool
    phase: Phase
    round: int
    players: list[PlayerInfo]
    seats: list[int]
    teams: list[list[int | None]] | None
    teams_fixed: bool
    standings: list[PlayerInfo]
    claims: list[ClaimInfo]
    removed: list[RemovedInfo]
    least_turn_seconds: int
    stopped: bool
    rules: dict[str, Any]
    changes: dict[str, Any]
    settings: Settings
    hints: bool
    lesson: str | None
    rival: str | None
    day: str | None
    puzzle: str | None
    listed: bool
    rated: bool
    chat: bool


class Absence(TypedDict):
    player: int
    ms: int


class DareInfo(TypedDict):
    """`ms` is how long the table still stands for it, or 0."""

    face: str
    seats: list[int]
    ms: int


class Clock(TypedDict):
    running: bool
    turn_ms: int | None
    round_ms: int | None
    round_floor_ms: int
    catch_ms: int | None
    away: list[Absence]
    hurried: bool
    skippable: bool
    dare: NotRequired[DareInfo]


class PuzzleInfo(TypedDict):
    """Cards are named whole. `pile` has its top first, and `bottom` is the lowest discard."""

    name: str
    idea: str
    turns: int
    turns_left: int
    moves: int
    lost: bool
    hands: list[list[str]]
    pile: list[str]
    bottom: str


class State(TypedDict):
    type: Literal["state"]
    seq: int
    prompt: int
    view: dict[str, Any] | None
    moves: list[str]
    offers: list[OfferInfo]
    events: list[dict[str, Any]]
    fresh: bool
    you: int | None
    notices: list[Notice]
    clock: Clock
    table: NotRequired[TableInfo]
    deck: NotRequired[DeckInfo]
    known_deck: NotRequired[str]
    holder: NotRequired[int | None]
    puzzle: NotRequired[PuzzleInfo]
    backers: NotRequired[list[tuple[int, int]]]


class Ack(TypedDict):
    type: Literal["ack"]
    id: str | int


class Advice(TypedDict):
    type: Literal["hint"]
    id: str | int | None
    prompt: int
    move: str
    reason: str


class Pong(TypedDict):
    type: Literal["pong"]


ServerMessage = State | Ack | Advice | Pong | Refused
