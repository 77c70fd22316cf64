"""Slow work where there are no processes. Nothing else runs meanwhile, so an alarm ends it."""

import asyncio
import signal
from collections.abc import Callable
from typing import NoReturn, TypeVar, TypeVarTuple

from drawfour import Move, View
from drawfour.protocol import Refusal
from drawfour.server._node import Node
from drawfour.server.workers import _background, _searchers
from drawfour.table import BotTurn

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
# Raises SIGALRM after so many seconds, or never after 0, as `signal.alarm` does elsewhere.
Alarm = Callable[[float], object]

# With the try that is under way by then, `expert` stays under a second.
THINKING_SECONDS = 0.7
# Long enough for the worker to take in the messages that have come meanwhile.
_BREATH_SECONDS = 0.01


class _Rung(BaseException):
    """No `except Exception` in a job catches it."""


def _ring(*_: object) -> NoReturn:
    raise _Rung


def _within(alarm: Alarm, seconds: float, work: Callable[[*Ts], T], *args: *Ts) -> T:
    signal.signal(signal.SIGALRM, _ring)
    try:
        try:
            alarm(seconds)
            return work(*args)
        finally:
            alarm(0)
    except _Rung:
        raise Refusal("too_slow") from None


class InlineSearchers(_searchers.Searchers):
    def __init__(self, alarm: Alarm) -> None:
        super().__init__()
        self._alarm = alarm

    async def search(self, turn: BotTurn, view: View) -> Move | str | None:
        try:
            seconds = _searchers.MOST_SECONDS
            return _within(self._alarm, seconds, turn.choose, view, THINKING_SECONDS)
        except Exception:
            return turn.choose_quickly(view)
        finally:
            await asyncio.sleep(_BREATH_SECONDS)


class InlineBackground(_background.Background):
    def __init__(self, node: Node, alarm: Alarm) -> None:
        super().__init__(node)
        self._alarm = alarm

    async def run(self, work: Callable[[*Ts], T], *args: *Ts) -> T:
        await asyncio.sleep(_BREATH_SECONDS)
        return _within(self._alarm, _background.MOST_SECONDS, work, *args)
