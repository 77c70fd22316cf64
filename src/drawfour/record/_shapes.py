"""The shape of each line of version 1. What passes can be played back and put into words."""

import re
from collections.abc import Iterable
from functools import cache
from types import UnionType
from typing import Annotated, Any, NotRequired, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta, defstruct

from drawfour.engine.events import GameEvent, Seat, Secret
from drawfour.record._errors import RecordError
from drawfour.record._playback import Forfeit

_Word = Annotated[str, Meta(pattern=r"\A[a-z0-9/_-]{1,60}\Z")]
_WORD = "a name of 1 to 60 small letters a to z, digits, -, _ or /"
_Count = Annotated[int, Meta(ge=0)]
_Level = Annotated[str, Meta(max_length=200)]

_Card = dict[_Word, bool | int | Annotated[str, Meta(max_length=200)]]

# What playing an event back needs of its secret.
_SECRETS = {
    "deal": "hands pile",
    "position": "hands pile discards",
    "play": "played index",
    "draw": "drawn",
    "reshuffle": "pile",
    "challenge": "shown",
} | dict.fromkeys(("swap", "pass_hands", "shuffle_hands", "flip"), "hands")


class Header(msgspec.Struct):
    rules: dict[_Word, bool | int | _Word | list[_Word] | dict[_Word, _Card]]


class _Player(msgspec.Struct):
    name: str | None = None
    bot: _Level | None = None


class LineUp(msgspec.Struct):
    round: _Count
    players: Annotated[list[_Player], Meta(min_length=2, max_length=10)]
    scores: list[_Count]
    forfeit: Forfeit | None = None


def _bounded(hint: Any, players: int) -> Any:
    """A type of `engine.events`, with the limits that a table of this size sets."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint == Seat:
        return Annotated[int, Meta(ge=0, lt=players)]
    if origin is Annotated:
        return Annotated[_bounded(parts[0], players), Meta(min_length=players, max_length=players)]
    if origin in (list, Union, UnionType):
        return (list if origin is list else Union)[tuple(_bounded(p, players) for p in parts)]
    return {str: _Word, int: _Count}.get(hint, hint)


def _fields(kind: Any, players: int, needed: Iterable[str]) -> list[Any]:
    hints = get_type_hints(kind, include_extras=True)
    bare = {k: get_args(h)[0] if get_origin(h) is NotRequired else h for k, h in hints.items()}
    return [
        (key, _bounded(hint, players), *(() if key in needed else [None]))
        for key, hint in bare.items()
        if key != "type"
    ]


@cache
def step_shape(players: int, *, move: bool) -> type:
    events = []
    for kind in get_args(GameEvent):
        for name in get_args(get_type_hints(kind)["type"]):
            fields = _fields(kind, players, kind.__required_keys__)
            if name in _SECRETS:
                hidden = _fields(Secret, players, _SECRETS[name].split())
                fields.append(("secret", defstruct("Secret", hidden, kw_only=True)))
            events.append(defstruct(name, fields, tag=name, kw_only=True))
    event: Any = Union[tuple(events)]  # noqa: UP007 - the members are only known at run time
    step: list[Any] = [("seat", _bounded(Seat, players) | None), ("move", str)] if move else []
    step.append(("chance", list[int | list[_Word]]))
    step.append(("events", Annotated[list[event], Meta(min_length=1)]))
    return defstruct("Step", step)


def checked(data: object, shape: type, what: str) -> Any:
    try:
        return msgspec.convert(data, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause = re.sub("`str` matching regex '[^']*'", _WORD, str(error))
        raise RecordError(f"This is not a whole {what}. {cause[:200]}.") from None
