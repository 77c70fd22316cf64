"""An entrant in a process of its own, where its crash or hang harms nobody else.

Questions go down pickled, and answers come up as JSON.
"""

import json
import os
import pickle
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Self, cast

from drawfour import Move, View
from drawfour.arena._by_views import BotError, guarded, new_bot
from drawfour.arena._entrants import File, home_of, maker_for
from drawfour.arena._plan import SimulationError
from drawfour.arena._seeding import Seeding
from drawfour.engine import Event
from drawfour.pool import OverdueError, Worker, WorkerError

Hear = Callable[[str, bytes], object]

LOAD_SECONDS = 120
# Less, since among a class's files there is usually one whose import never ends.
FILE_SECONDS = 30
# Or one endless loop would hold up a class for hours.
_MOST_OVERRUNS = 20
_LONGEST_TEXT = 10_000


@dataclass(eq=False)
class Entrant(AbstractContextManager["Entrant"]):
    """Plays one seat at a time, as a `Bot`. Its process starts when needed, and after a death."""

    name: str
    source: object
    move_seconds: float | None = None
    hear: Hear | None = None
    cpu_seconds = 0.0
    _worker: Worker | None = None
    _seat = _told = _overruns = 0
    _dismissed = False

    def load(self) -> str | None:
        """Why it cannot be loaded, in a sentence."""
        hear, name = self.hear, self.name
        self._worker = Worker(_answer, hear and (lambda printed: printed and hear(name, printed)))
        seconds = FILE_SECONDS if isinstance(self.source, File) else LOAD_SECONDS
        try:
            cause = self._ask(max(seconds, self.move_seconds or LOAD_SECONDS), "load", self.source)
        except BotError as error:
            cause = f"As it was imported, it {error.cause}."
        if cause:
            self._end_process()
        return cause

    def sit_down(self, seat: int, seed: int) -> Self:
        """A new instance of the bot, for a new round."""
        self._seat, self._told = seat, 0
        # A process that still lives has got through its last round.
        self._overruns *= self._worker is None
        if self._overruns >= _MOST_OVERRUNS:
            raise BotError(seat, f"is out: it ran out of time in {_MOST_OVERRUNS} games in a row")
        if self._worker is None and (cause := self.load()):
            raise BotError(seat, f"cannot be loaded. {cause.removesuffix('.')}")
        self._ask(self.move_seconds, "new", seed)
        return self

    def choose(self, view: View) -> Any:
        news, self._told = view.events[self._told :], len(view.events)
        return self._ask(self.move_seconds, "choose", replace(view, events=news))

    def _ask(self, seconds: float | None, *question: object) -> str | None:
        worker = self._worker
        if worker is None or self._dismissed:
            raise BotError(self._seat, "was stopped")
        try:
            reply = json.loads(worker.ask(pickle.dumps(question), seconds))
        except WorkerError as error:
            self._overruns += isinstance(error, OverdueError)
            self._end_process()
            raise BotError(self._seat, str(error)) from None
        self.cpu_seconds += reply["seconds"]
        if "cause" in reply:
            raise BotError(self._seat, reply["cause"], reply["trace"])
        return cast(str | None, reply["move"])

    def __exit__(self, *error: object) -> None:
        """Also while another thread plays with it."""
        self._dismissed = True
        self._end_process()

    def _end_process(self) -> None:
        worker, self._worker = self._worker, None
        if worker is not None:
            worker.close()


def _answer(question: bytes) -> bytes:
    """In the entrant's process."""
    kind, argument = pickle.loads(question)
    began = time.process_time()
    try:
        reply: dict[str, object] = {"move": getattr(_seated(), kind)(argument)}
    except BotError as error:
        reply = {"cause": error.cause[:_LONGEST_TEXT], "trace": error.trace[-_LONGEST_TEXT:]}
    reply["seconds"] = 0 if kind == "load" else time.process_time() - began
    return json.dumps(reply).encode()


class _Seated:
    def load(self, source: object) -> str | None:
        self._source, self._seeding = source, Seeding().__enter__()
        sys.dont_write_bytecode = True
        try:
            os.chdir(home_of(source))
            maker_for(source)
        except (SimulationError, OSError) as error:
            return str(error)[:_LONGEST_TEXT]
        return None

    def new(self, seed: int) -> None:
        self._seeding.seed(seed)
        self._events: list[Event] = []
        self._bot = new_bot(self._source, 0, seed)

    def choose(self, view: View) -> str | None:
        self._events += view.events
        move = guarded(0, "raised", self._bot.choose, replace(view, events=self._events.copy()))
        if move is None:
            return None
        return (str(move) if isinstance(move, Move | str) else repr(move))[:_LONGEST_TEXT]


_seated = cache(_Seated)
