"""An entrant in a process of its own, where its crash or hang harms nobody else.

Questions go down pickled, and answers come up as JSON.
"""

import json
import pickle
import time
from dataclasses import replace
from functools import cache
from typing import Any

from drawfour import Move, View
from drawfour.arena._by_views import BotError, guarded, new_bot
from drawfour.arena._entrants import maker_for
from drawfour.arena._plan import SimulationError
from drawfour.arena._seeding import Seeding
from drawfour.engine import Event
from drawfour.pool import Worker, WorkerError

LOAD_SECONDS = 120
_LONGEST_TEXT = 10_000


class Entrant:
    """Plays one seat at a time, as a `Bot`. Its process starts when needed, and after a death."""

    def __init__(self, name: str, move_seconds: float) -> None:
        self.name = name
        self.cpu_seconds = 0.0
        self._move_seconds = move_seconds
        self._worker: Worker | None = None
        self._seat = self._told = 0
        self._dismissed = False

    def load(self) -> None:
        if self._worker is None:
            self._worker = Worker(_answer)
            try:
                self._ask(LOAD_SECONDS, "load", self.name)
            except BotError:
                self.close()
                raise

    def sit_down(self, seat: int, seed: int) -> None:
        """A new instance of the bot, for a new round."""
        self._seat, self._told = seat, 0
        self.load()
        self._ask(self._move_seconds, "new", seed)

    def choose(self, view: View) -> Any:
        news, self._told = view.events[self._told :], len(view.events)
        return self._ask(self._move_seconds, "choose", replace(view, events=news))

    def _ask(self, seconds: float, *question: object) -> object:
        worker = self._worker
        if worker is None or self._dismissed:
            raise BotError(self._seat, "was stopped")
        try:
            reply = json.loads(worker.ask(pickle.dumps(question), seconds))
        except WorkerError as error:
            self.close()
            raise BotError(self._seat, str(error)) from None
        self.cpu_seconds += reply["seconds"]
        if "cause" in reply:
            raise BotError(self._seat, reply["cause"], reply["trace"])
        return reply["move"]

    def close(self, *, for_good: bool = False) -> None:
        """From any thread."""
        self._dismissed |= for_good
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
    def load(self, name: str) -> None:
        self._name, self._seeding = name, Seeding().__enter__()
        try:
            maker_for(name)
        except SimulationError as error:
            raise BotError(0, f"cannot be loaded. {str(error).removesuffix('.')}") from None

    def new(self, seed: int) -> None:
        self._seeding.seed(seed)
        self._events: list[Event] = []
        self._bot = new_bot(self._name, 0, seed)

    def choose(self, view: View) -> str | None:
        self._events += view.events
        move = guarded(0, "raised", self._bot.choose, replace(view, events=self._events.copy()))
        if move is None:
            return None
        return (str(move) if isinstance(move, Move | str) else repr(move))[:_LONGEST_TEXT]


_seated = cache(_Seated)
