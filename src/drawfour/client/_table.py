import queue
import time
from collections import deque
from collections.abc import Iterator
from typing import Any, Self

from drawfour import Move, View
from drawfour.client._errors import TableError, refused
from drawfour.client._link import Link
from drawfour.client.connection import PATIENCE_SECONDS, Line, Message, State
from drawfour.engine import REFUSALS

# Refusals that are no fault of the move: somebody else was quicker, or the table is paused.
_OVERTAKEN = ("stale", "paused", "not_started", "not_exposed", "no_uno_due")
# Refusals that pass by themselves.
_PASSING = ("too_early", "slow_down", "not_saved")
_TRIES = 10
_RETRY_SECONDS = 1.05


def join(
    link: str,
    name: str | None = None,
    *,
    token: str | None = None,
    patience: float = PATIENCE_SECONDS,
) -> "Table":
    """Takes a new seat under `name`, returns to the seat of `token`, or with neither watches.

    A lost connection is made again, for up to `patience` seconds each time.
    """
    address = Link(link)
    if token is None and name is not None:
        token = address.take_seat(name)
    return Table(address, token, patience)


class Table:
    """One player's or watcher's place at a table. Get it from `join`, and use it in one thread.

    Its attributes change only as `views` goes on, so a move always answers the view last seen.
    """

    def __init__(self, link: Link, token: str | None, patience: float) -> None:
        self.token = token
        self._state = State()
        self._inbox: queue.SimpleQueue[Message | TableError] = queue.SimpleQueue()
        self._states: deque[Message] = deque()
        self._ending: TableError | None = None
        self._line = Line(link, token, self._inbox.put, patience)
        try:
            while not self._states:
                self._receive()
            self._state.update(self._states.popleft())
        except BaseException:
            self.close()
            raise

    @property
    def view(self) -> View | None:
        """The latest view, with the round's events; `None` in the lobby."""
        return self._state.view

    @property
    def names(self) -> list[str]:
        """The name in each seat of that view."""
        return self._state.names.copy()

    @property
    def about(self) -> dict[str, Any]:
        """The protocol's `table`: the players, host, phase, rules and settings."""
        return self._state.about

    def views(self, timeout: float | None = None) -> Iterator[View]:
        """The view now, and again after each change, until `close` or `leave`.

        A slow reader is given only the newest, but never misses the end of a round.
        `TimeoutError` if the table stays as it is for `timeout` seconds.
        """
        while self._ending is None or self._ending.code != "closed":
            if self.view is not None and not (self._states and self.view.turn is not None):
                yield self.view
            try:
                while not (self._states and self._inbox.empty()):
                    self._receive(timeout)
            except TableError as error:
                if error.code == "closed":
                    return
                if not self._states:
                    raise
            self._state.update(self._states.popleft())

    def move(self, move: Move | str) -> bool:
        """Makes a move and waits until it is stored. False if the game had moved on or is paused.

        A move that the rules refuse raises `TableError`, with the refusal's code.
        """
        try:
            self.send("move", prompt=self._state.prompt, move=str(move))
        except TableError as error:
            # A catch keeps the prompt, but its cards can bar a move that was on offer.
            offers = self.view.moves if self.view and error.code in REFUSALS else []
            barred_since = any(str(move) in (str(it), str(it.with_uno())) for it in offers)
            if error.code not in _OVERTAKEN and not barred_since:
                raise
            return False
        return True

    def send(self, kind: str, /, **keys: Any) -> dict[str, Any]:
        """Sends any message of the protocol, such as `start` or `chat`, and gives its answer."""
        if kind in ("hello", "ping"):
            raise ValueError(f"The client sends {kind} by itself.")
        for tries in range(1, _TRIES + 1):
            name = self._line.send(keys | {"type": kind}) if self._ending is None else None
            answer = self._receive()
            # An error without an id is about a message that the server could not read.
            while answer.get("id") != name and (answer["type"] != "error" or answer.get("id")):
                answer = self._receive()
            if answer["type"] != "error":
                return answer
            if answer["code"] not in _PASSING or tries == _TRIES:
                break
            time.sleep(_RETRY_SECONDS)
        raise refused(answer)

    def leave(self) -> None:
        """Gives up the seat for good, and closes. A bot plays out the hand."""
        try:
            if self.token is not None:
                self.send("leave")
        except TableError as error:
            # The answer may have been lost with the connection, and then the seat is gone already.
            if error.code not in ("left", "removed", "bad_token"):
                raise
        finally:
            self.close()

    def close(self) -> None:
        """Disconnects and keeps the seat, to which `token` leads back."""
        self._ending = TableError("closed", "The connection has been closed.")
        self._line.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _receive(self, timeout: float | None = None) -> Message:
        if self._ending is not None:
            raise self._ending
        try:
            message = self._inbox.get(timeout=timeout)
        except queue.Empty:
            raise TimeoutError(f"Nothing happened at the table for {timeout} seconds.") from None
        if isinstance(message, TableError):
            self._ending = message
            raise message
        if message["type"] == "state":
            self._states.append(message)
        return message
