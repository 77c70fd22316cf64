"""Reads a record's lines, and says which one is wrong and why."""

import json
import re
from collections import Counter
from itertools import accumulate
from typing import Any

from drawfour.engine import quoted
from drawfour.engine.rules_file import UNREADABLE, lines_of
from drawfour.game import TIME
from drawfour.record._errors import RecordError
from drawfour.record._playback import Position, RecordedRound, fold
from drawfour.record._shapes import Header, LineUp, checked, step_shape

FORMAT, VERSION = "drawfour", 2
# The options that version 1 does not name.
_NOT_IN_FIRST = {"same_number": False, "deflect": False, "play_on": False, "mercy": 0, "cards": {}}
MAX_BYTES = 32 * 1024 * 1024
MAX_LINES = 1_000_000
MAX_LINE = 64 * 1024
MAX_DEPTH = 16

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++')
_NOT_A_RECORD = f'This is not a game record, which begins with {{"format": "{FORMAT}", ...}}.'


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
