"""The parts of a `Table`, for the terminal game too, which waits for a keyboard. Internal."""

import json
import logging
import random
import threading
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from drawfour import View
from drawfour.client._errors import TableError, not_understood, refused
from drawfour.client._link import TIMEOUT_SECONDS, USER_AGENT, Link

__all__ = ["OFFLINE", "Line", "Link", "Message", "State"]

Message = dict[str, Any]
# Not of the protocol: delivered once each time that a working connection is lost.
OFFLINE = "offline"
PATIENCE_SECONDS = 600.0

_FIRST_WAIT, _LONGEST_WAIT = 0.1, 5.0
# The answer to hello holds a whole round's events.
_LONGEST_MESSAGE = 32 * 1024 * 1024
# The server closes the socket on a message past its limit, so sending it again would never end.
_TOO_BIG = 1009

_log = logging.getLogger("drawfour.client")
_log.addHandler(logging.NullHandler())


class Line:
    """A socket to one table that mends itself, in a thread of its own.

    It hands each message to `deliver`, and at the very end a `TableError` that says why.
    """

    def __init__(
        self,
        link: Link,
        token: str | None,
        deliver: Callable[[Message | TableError], None],
        patience: float = PATIENCE_SECONDS,
    ) -> None:
        self._link = link
        self._token = token
        self._deliver = deliver
        self._patience = patience
        self._lock = threading.Lock()
        self._socket: ClientConnection | None = None
        self._unanswered: dict[str, str] = {}
        self._closing = threading.Event()
        self._working = False
        self._lost_at: float | None = None
        self._thread = threading.Thread(target=self._run, name="drawfour client", daemon=True)
        self._thread.start()

    def send(self, message: Message) -> str:
        """Gives the id that the answer will have. Until then, each connection sends it again."""
        name = uuid.uuid4().hex
        text = json.dumps(message | {"id": name})
        with self._lock:
            self._unanswered[name] = text
            self._put(text)
        return name

    def ping(self) -> None:
        """The `pong` comes after all that the server has sent so far, unless the line is lost."""
        with self._lock:
            self._put('{"type": "ping"}')

    def _put(self, text: str) -> None:
        if self._socket is not None:
            with suppress(ConnectionClosed):
                self._socket.send(text)

    def close(self) -> None:
        self._closing.set()
        with self._lock:
            socket = self._socket
        if socket is not None:
            socket.close()
            self._thread.join(TIMEOUT_SECONDS)

    def _run(self) -> None:
        ending = not_understood(self._link.server)
        try:
            self._keep_connected()
            ending = TableError("closed", "The connection has been closed.")
        except TableError as error:
            ending = error
        except (ValueError, LookupError, TypeError, RecursionError):
            _log.debug("A message cannot be read.", exc_info=True)
        finally:
            self._deliver(ending)

    def _keep_connected(self) -> None:
        wait = 0.0
        # At random, so that a restarted server does not get all its players back at once.
        while not self._closing.wait(wait * random.SystemRandom().uniform(0.5, 1)):
            try:
                self._converse()
            except (OSError, WebSocketException) as error:
                if self._closing.is_set():
                    return
                parting = error.rcvd if isinstance(error, ConnectionClosed) else None
                if parting and parting.code == _TOO_BIG:
                    raise TableError("too_large", "The message is too large.") from None
                if self._working:
                    self._working, self._lost_at, wait = False, time.monotonic(), 0.0
                    self._deliver({"type": OFFLINE})
                if self._lost_at is None or time.monotonic() - self._lost_at >= self._patience:
                    raise self._link.unreachable(error) from None
                wait = min(max(wait * 2, _FIRST_WAIT), _LONGEST_WAIT)

    def _converse(self) -> None:
        with connect(
            self._link.socket,
            proxy=None if self._link.nearby else True,
            user_agent_header=USER_AGENT,
            compression=None,
            open_timeout=TIMEOUT_SECONDS,
            ping_interval=TIMEOUT_SECONDS,
            ping_timeout=TIMEOUT_SECONDS,
            close_timeout=1,
            max_size=_LONGEST_MESSAGE,
            logger=_log,
        ) as socket:
            try:
                with self._lock:
                    self._socket = socket
                    self._put(json.dumps({"type": "hello", "token": self._token}))
                    for text in self._unanswered.values():
                        self._put(text)
                while not self._closing.is_set():
                    timeout = None if self._working else TIMEOUT_SECONDS
                    self._take(json.loads(socket.recv(timeout)))
            finally:
                with self._lock:
                    self._socket = None

    def _take(self, message: Message) -> None:
        kind = message["type"]
        if kind == "error" and (message.get("fatal") or not (self._working or self._lost_at)):
            raise refused(message)
        self._working = self._working or kind == "state"
        with self._lock:
            self._unanswered.pop(message.get("id", ""), None)
        self._deliver(message)


class State:
    """What the server's `state` messages add up to."""

    def __init__(self) -> None:
        self.view: View | None = None
        # Apart from the view's, which its owner may change.
        self._events: list[dict[str, Any]] = []
        self.prompt = 0
        self.you: int | None = None
        self.about: dict[str, Any] = {}
        self.names: list[str] = []

    def update(self, message: Message) -> None:
        try:
            self.about = message.get("table", self.about)
            self.prompt, self.you = message["prompt"], message["you"]
            players = {player["id"]: player["name"] for player in self.about["players"]}
            self.names = [
                players.get(who, f"Seat {n}") for n, who in enumerate(self.about["seats"])
            ]
            events = message["events"]
            anew = message["fresh"] or any(e["type"] in ("deal", "position") for e in events[:1])
            if self.view is not None and not anew:
                events = self._events + events
            self._events = events
            self.view = None if message["view"] is None else View.from_dict(message["view"], events)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise not_understood("The table's address") from error
