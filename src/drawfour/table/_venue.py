"""All that a table needs from whatever runs it: a server's process, a web worker or a test."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Protocol

from drawfour import Move, View
from drawfour.protocol import Limits
from drawfour.table.clocks._timers import BotTurn
from drawfour.table.log._recorded import Recorded


class Venue(Protocol):
    """Where the log cannot be read or written, it raises `Refusal("not_saved")`."""

    limits: Limits
    clock: Callable[[], float]
    # When it last went on after standing still, as a phone does that was locked.
    woke: float
    name: str
    # Whether other venues add to the same logs, and the names of all that are running.
    shared: bool
    alive: set[str]

    async def read(self, code: str, after: int | None) -> tuple[list[tuple[int, bytes]], bool]:
        """Some entries after that one, or from the last checkpoint, and whether there are more."""

    async def append(self, recorded: Recorded) -> bool:
        """Returns once it is safe. False if another venue has taken its place in the log."""

    async def has_request(self, code: str, request: str) -> bool: ...

    def wake(self, tick: Callable[[], Coroutine[None, None, None]], at: float | None) -> None:
        """Calls `tick` at that time or never, in place of when it was last asked to."""

    def search(
        self, turn: BotTurn, view: View, then: Callable[[Move | str | None], Awaitable[None]]
    ) -> None:
        """Has a slow bot think where it holds nobody up, and hands its move to `then`."""
