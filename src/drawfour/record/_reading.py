"""Reads a record's lines, and says which one is wrong and why."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from types import UnionType
from typing import Annotated, Any, NotRequired, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta, defstruct

from drawfour.engine import quoted
from drawfour.engine.events import GameEvent, Seat, Secret
from drawfour.engine.rules_file import UNREADABLE, lines_of
from drawfour.game import TIME
from drawfour.record._playback import Forfeit, Position, RecordedRound, RecordError, fold

FORMAT, VERSION = "drawfour", 2
# The options that version 1 does not name.
_NOT_IN_FIRST = {"same_number": False, "deflect": False, "play_on": False, "mercy": 0, "cards": {}}
MAX_BYTES = 32 * 1024 * 1024
MAX_LINES = 1_000_000
MAX_LINE = 64 * 1024
MAX_DEPTH = 16

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++')
_NOT_A_RECORD = f'This is not a game record, which begins with {{"format": "{FORMAT}", ...}}.'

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
    """What passes it can be played back and put into words."""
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


class _UnfinishedLineError(RecordError):
    pass


class Reading:
    """The `options`, the `rounds`, and the line at which the record is `cut_off`."""

    def __init__(self, data: bytes | str) -> None:
        if len(data) > MAX_BYTES:
            raise RecordError(f"A record can be at most {MAX_BYTES // 1024**2} MiB.")
        breaks = [data.count(c) if isinstance(data, str) else data.count(ord(c)) for c in "\r\n"]
        if max(breaks) > MAX_LINES:
            raise RecordError(f"A record can have at most {MAX_LINES:,} lines.")
        self.options: dict[str, Any] = {}
        self.rounds: list[RecordedRound] = []
        self.cut_off: int | None = None
        self._position = Position()
        # A crash can leave zeros where the end of the file was to be.
        stripped = (line.rstrip("\0") for line in lines_of(data))
        lines = [(number, line) for number, line in enumerate(stripped, start=1) if line]
        if not lines:
            raise RecordError("The file is empty.")
        for number, line in lines:
            try:
                self._take(_parsed(line, first=number == lines[0][0]), number)
            except RecordError as error:
                at_end = number == lines[-1][0] and bool(self.options)
                if not (at_end and isinstance(error, _UnfinishedLineError)):
                    raise RecordError(str(error), number) from None
                self.cut_off = number
        if self.rounds and not self.rounds[-1].steps:
            self.rounds.pop()
            self.cut_off = lines[-1][0]

    def _take(self, data: dict[str, Any], number: int) -> None:
        if not self.options:
            self.options = _header(data)
        elif "format" in data:
            raise RecordError("A second record begins here. Keep each in a file of its own.")
        elif "round" in data:
            self._begin_round(checked(data, LineUp, "line-up"))
        elif not self.rounds:
            raise RecordError("A round must begin with its line-up.")
        else:
            self._add_step(self.rounds[-1], data)
            self.rounds[-1]._lines.append(number)

    def _begin_round(self, line_up: LineUp) -> None:
        if self.rounds and not self.rounds[-1].steps:
            raise RecordError("The round before this one has no deal.")
        names, bots = [p.name for p in line_up.players], [p.bot for p in line_up.players]
        if (forfeit := line_up.forfeit) and not 0 <= forfeit["seat"] < len(names):
            raise RecordError("The forfeit names a seat that the round does not have.")
        self.rounds.append(RecordedRound(line_up.round, names, bots, line_up.scores, [], forfeit))
        self._position = Position()

    def _add_step(self, current: RecordedRound, step: dict[str, Any]) -> None:
        is_move = bool(current.steps)
        checked(step, step_shape(len(current.names), move=is_move), "move" if is_move else "deal")
        if is_move and (step["seat"] is None) != (step["move"] == TIME):
            raise RecordError(f"Every move has a seat, but for {TIME}, which has none.")
        for event in step["events"]:
            fold(self._position, event)
        if not is_move and step["events"][0]["scores"] != current.scores:
            raise RecordError("The scores of the deal are not those of its line-up.")
        if not (is_move or (self._position.discards and step["events"][-1]["type"] == "turn")):
            raise RecordError("A deal must turn up a card, and end with somebody's turn.")
        current.steps.append(step)


def _header(data: dict[str, Any]) -> dict[str, Any]:
    if data.get("format") != FORMAT:
        raise RecordError(_NOT_A_RECORD)
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise RecordError(f"version must be a whole number from 1, not {quoted(version)}.")
    if version > VERSION:
        raise RecordError(
            f"This record has version {quoted(version)}, and this release reads up to {VERSION}."
            " Upgrade drawfour to open it."
        )
    header: Header = checked(data, Header, "header")
    for name in "edition", "rulebook":
        if not isinstance(header.rules.get(name), str):
            raise RecordError(f"The header's rules do not name the {name}.")
    return {**header.rules, **_NOT_IN_FIRST, **header.rules}


def _parsed(line: str, *, first: bool) -> dict[str, Any]:
    if not line.startswith("{"):
        raise RecordError(_NOT_A_RECORD if first else f"{quoted(line)} is not a JSON object.")
    if len(line) > MAX_LINE:
        raise RecordError(f"A line can be at most {MAX_LINE // 1024} KiB.")
    depths = list(accumulate(1 if c in "[{" else -1 for c in _ALL_BUT_BRACKETS.sub("", line)))
    if max(depths) > MAX_DEPTH:
        raise RecordError(f"A line can nest at most {MAX_DEPTH} levels deep.")
    if min(depths) > 0:
        raise _UnfinishedLineError("The line stops short. Each must hold one whole JSON object.")
    if UNREADABLE in line:
        raise RecordError("This is not text. Save the file as UTF-8.")
    try:
        data: dict[str, Any] = json.loads(line, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise RecordError(f"This is not JSON. {error.msg}: column {error.colno}.") from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError("A number is too long.") from None
    return data


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(data := dict(pairs)) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise RecordError(f"The key {quoted(key)} is there twice.")
    return data
