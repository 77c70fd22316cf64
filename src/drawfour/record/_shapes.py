"""The shape of each line of version 1. What passes can be played back and put into words."""

from functools import cache
from typing import Annotated, Any, Literal, Union

import msgspec
from msgspec import Meta, defstruct

from drawfour.record._errors import RecordError

_Word = Annotated[str, Meta(pattern=r"\A[a-z0-9/_-]{1,60}\Z")]
_Count = Annotated[int, Meta(ge=0)]
_Level = Annotated[str, Meta(max_length=200)]

# The keys that each event must have, then those of its `secret`.
_EVENTS = {
    "deal": ("first counts scores", "hands pile"),
    "position": ("counts scores face color side direction", "hands pile discards"),
    "turn_up": ("face color buried", ""),
    "play": ("seat face color", "played index"),
    "discard": ("seat faces", ""),
    "draw": ("seat count why", "drawn"),
    "press": ("seat fired why", ""),
    "dry": ("seat", ""),
    "reshuffle": ("count", "pile"),
    "pass": ("seat", ""),
    "accept": ("seat", ""),
    "skip": ("seat", ""),
    "reverse": ("direction", ""),
    "penalty": ("seat by count unit", ""),
    "challenge": ("seat target bluff", "shown"),
    "swap": ("seat target counts", "hands"),
    "pass_hands": ("seat direction counts", "hands"),
    "shuffle_hands": ("seat counts", "hands"),
    "flip": ("side face color", "hands"),
    "color": ("seat color", ""),
    "uno": ("seat", ""),
    "catch": ("seat target", ""),
    "pile_back": ("face", ""),
    "turn": ("seat decision", ""),
    "round_end": ("round_winner winner scores reason hands values gains", ""),
}


class Header(msgspec.Struct):
    rules: dict[_Word, bool | int | _Word | list[_Word]]


class _Player(msgspec.Struct):
    name: str | None = None
    bot: _Level | None = None


class LineUp(msgspec.Struct):
    round: _Count
    players: Annotated[list[_Player], Meta(min_length=2, max_length=10)]
    scores: list[_Count]


def _key_types(players: int) -> dict[str, Any]:
    seat: Any = Annotated[int, Meta(ge=0, lt=players)]
    each_seat = Meta(min_length=players, max_length=players)
    kinds: dict[str, Any] = {
        "seat first by target round_winner": seat,
        "winner": seat | None,
        "count index": _Count,
        "buried fired bluff": bool,
        "face why unit decision reason played": _Word,
        "color": _Word | None,
        "side": Literal["light", "dark"],
        "direction": Literal[1, -1],
        "faces pile discards drawn shown": list[_Word],
        "counts scores gains": Annotated[list[_Count], each_seat],
        "hands": Annotated[list[list[_Word]], each_seat],
        "values": Annotated[list[list[Annotated[int, Meta(ge=0, le=10_000)]]], each_seat],
    }
    return {key: kind for keys, kind in kinds.items() for key in keys.split()}


@cache
def step_shape(players: int, *, move: bool) -> type:
    types = _key_types(players)
    departures: dict[str, dict[str, Any]] = {
        "pile_back": {"face": _Word | None},
        "color": {"color": _Word},
    }
    events = []
    for name, (public, secret) in _EVENTS.items():
        own = types | departures.get(name, {})
        fields: list[Any] = [(key, own[key]) for key in public.split()]
        if secret:
            hidden: list[Any] = [(key, own[key]) for key in secret.split()]
            fields.append(("secret", defstruct("Secret", [*hidden, ("side", own["side"], None)])))
        if name == "play":
            fields.append(("target", own["target"], None))
        events.append(defstruct(name, fields, tag=name))
    event: Any = Union[tuple(events)]  # noqa: UP007 - the members are only known at run time
    step: list[Any] = [("seat", types["seat"] | None), ("move", str)] if move else []
    step.append(("chance", list[int | list[_Word]]))
    step.append(("events", Annotated[list[event], Meta(min_length=1)]))
    return defstruct("Step", step)


def checked(data: object, shape: type, what: str) -> Any:
    try:
        return msgspec.convert(data, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecordError(f"This is not a whole {what}. {str(error)[:200]}.") from None
