"""Sending to one socket without ever making its table wait."""

from typing import Protocol

import msgspec

from drawfour.protocol import Refusal
from drawfour.protocol.states import ServerMessage

_encode = msgspec.json.Encoder().encode


class Wire(Protocol):
    """Carries a socket's texts: a WebSocket, or the way from a worker to its page."""

    async def receive(self) -> bytes | None:
        """The next text, or `None` once either end has closed."""

    def send(self, texts: list[bytes]) -> None:
        """Never waits. A client that falls too far behind is cut off."""

    def close(self, code: int) -> None: ...


class Outbox:
    __slots__ = ("_held", "_wire", "closed", "holding")

    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._held: list[bytes] = []
        # Until `release`, so that an `ack` and its state leave in one packet.
        self.holding = False
        self.closed = False

    def put(self, message: ServerMessage) -> None:
        if self.closed:
            return
        if self.holding:
            self._held.append(_encode(message))
        else:
            self._wire.send([_encode(message)])

    def release(self) -> None:
        self.holding = False
        if self._held:
            held, self._held = self._held, []
            self._wire.send(held)

    def end(self, refusal: Refusal) -> None:
        """Says why and closes. Unless the trouble will pass, the client is told not to retry."""
        passing = refusal.code in ("slow_down", "not_saved")
        self.put({**refusal.as_message(), "fatal": not passing})
        self.close(1013 if passing else 1008)

    def close(self, code: int = 1000) -> None:
        if not self.closed:
            self.closed = True
            self.release()
            self._wire.close(code)
