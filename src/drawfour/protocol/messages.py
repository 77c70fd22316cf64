"""What clients send, as types that check themselves."""

import re
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from drawfour.protocol._refusal import Refusal

MAX_NESTING = 8

Pace = Literal["slow", "normal", "fast", "instant"]
Reaction = Literal["laugh", "wow", "cry", "angry", "clap", "think", "oops", "love"]
Help = Literal["uno", "hints", "large_cards"]
MessageId = Annotated[str, Meta(max_length=64)] | int


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    pace: Pace = "normal"
    turn_seconds: Annotated[int, Meta(ge=0, le=600)] = 0
    round_seconds: Annotated[int, Meta(ge=0, le=3600)] = 0
    auto_uno: bool = False
    hints: bool | None = None
    first: int | None = None
    blank_words: Annotated[tuple[str, ...], Meta(max_length=3)] = ()


class AsProfile(Struct, forbid_unknown_fields=True):
    """Asks for the seat to go to this device's profile, which is made if there is none."""

    # Whether the request's name replaces the profile's own.
    rename: bool = False
    # Whether the request's look is for this table only.
    keep_look: bool = False


class NewTable(Struct, forbid_unknown_fields=True):
    # With `None`, as for a TV, nobody is seated, and the first to sit down is host.
    name: str | None
    rules: dict[str, Any] = {}
    bots: list[str] = []
    settings: dict[str, Any] = {}
    lesson: str | None = None
    rival: str | None = None
    day: str | None = None
    puzzle: str | None = None
    profile: AsProfile | None = None
    look: int | None = None


class NewSeat(Struct):
    name: str
    profile: AsProfile | None = None
    look: int | None = None


class SeatToMove(Struct, forbid_unknown_fields=True):
    token: str
    # One of those who share the device. Otherwise they all move.
    player: int | None = None


class Return(Struct, forbid_unknown_fields=True):
    """By a transfer's key, by asking for a player's seat, or else by this device's cookie."""

    key: str | None = None
    player: int | None = None


class RulesToCheck(Struct, forbid_unknown_fields=True):
    rules: dict[str, Any] = {}
    toml: str | None = None
    blank_words: Annotated[list[Annotated[str, Meta(max_length=120)]], Meta(max_length=3)] = []


class RulesToTry(Struct, forbid_unknown_fields=True):
    rules: dict[str, Any]
    players: int = 4


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Message(Struct, tag=_snake_case, tag_field="type", kw_only=True):
    id: MessageId | None = None
    # Which of those who share a device it is from.
    by: int | None = None


class Hello(Message):
    token: str | None = None
    # The editions whose decks need no describing, while they are as in the box.
    decks: Annotated[tuple[str, ...], Meta(max_length=50)] = ()
    # Whether it wants `offers` in its states, and whether a person there can act out a dare.
    offers: bool = False
    dares: bool = False


class Ping(Message):
    pass


class Move(Message):
    prompt: int
    move: str


class Hint(Message):
    pass


class Chat(Message):
    text: str


class React(Message):
    reaction: Reaction
    target: int | None = None


class Rename(Message):
    name: str
    look: int | None = None


class Pause(Message):
    paused: bool


class Hold(Message):
    held: bool


class Hurry(Message):
    pass


class Skip(Message):
    pass


class DareDone(Message):
    prompt: int


class Back(Message):
    seat: int


class Admit(Message):
    player: int
    number: int
    allowed: bool


class Leave(Message):
    pass


class AddPerson(Message):
    name: str
    look: int | None = None


class Show(Message):
    player: int | None


class HostMessage(Message):
    """Only the host may send one of these."""


class Start(HostMessage):
    pass


class Undo(HostMessage):
    pass


class Lobby(HostMessage):
    pass


class Configure(HostMessage):
    rules: dict[str, Any] | None = None
    settings: dict[str, Any] = {}


class AddBot(HostMessage):
    level: str = "normal"


class SetBot(HostMessage):
    player: int
    level: str


class SetHelp(HostMessage):
    player: int
    help: Help
    on: bool


class Remove(HostMessage):
    player: int


class LetIn(HostMessage):
    player: int


class Arrange(HostMessage):
    order: list[int]


class Lock(HostMessage):
    locked: bool


class Publish(HostMessage):
    listed: bool


class EndRound(HostMessage):
    pass


class AddTime(HostMessage):
    pass


class _OnlyId(Struct):
    id: MessageId | None = None


_SOCKET: msgspec.json.Decoder[Message] = msgspec.json.Decoder(
    Hello | Ping | Move | Hint | Chat | React | Rename | Pause | Hold | Leave
    | Hurry | Skip | Admit | AddPerson | Show | SetHelp | LetIn | EndRound | DareDone | Back
    | Start | Lobby | Configure | AddBot | SetBot | Remove | Arrange | Lock | Publish | AddTime
    | Undo
)  # fmt: skip
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[][{}]', re.DOTALL)

T = TypeVar("T")


def read_message(data: bytes) -> Message:
    return _decode(data, _SOCKET)


def read_body(data: bytes, kind: type[T]) -> T:
    return _decode(data, msgspec.json.Decoder(kind))


def id_of(data: bytes) -> MessageId | None:
    """The id of a message that could not be read whole, so that its sender gets an answer."""
    try:
        return read_body(data, _OnlyId).id
    except Refusal:
        return None


def _decode(data: bytes, decoder: "msgspec.json.Decoder[T]") -> T:
    if _too_deep(data):
        raise Refusal("bad_request", f"The JSON is nested more than {MAX_NESTING} deep.")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("bad_request", str(error)[:200]) from None


def _too_deep(data: bytes) -> bool:
    if data.count(b"[") + data.count(b"{") <= MAX_NESTING:
        return False
    depth = 0
    for token in _STRING_OR_BRACKET.findall(data):
        depth += (token in (b"[", b"{")) - (token in (b"]", b"}"))
        if depth > MAX_NESTING:
            return True
    return False
