"""Sending to one socket without ever making its table wait."""

import asyncio
from collections import deque

import msgspec
from starlette.types import Send

from drawfour.protocol import Refusal
from drawfour.protocol.states import ServerMessage

MOST_WAITING = 256
SEND_SECONDS = 20

_encode = msgspec.json.Encoder().encode


class Outbox:
    """A bounded queue, emptied by `run`. A client that falls too far behind is cut off."""

    __slots__ = ("_check", "_close_code", "_deadline", "_send", "_stuck", "_waiting", "_wake")

    def __init__(self, send: Send) -> None:
        self._send = send
        self._waiting: deque[str] = deque()
        self._wake: asyncio.Future[None] | None = None
        self._stuck: asyncio.Timeout | None = None
        # By when the send under way must end; `None` while there is none.
        self._deadline: float | None = None
        self._check: asyncio.TimerHandle | None = None
        self._close_code: int | None = None

    @property
    def closed(self) -> bool:
        return self._close_code is not None

    def put(self, message: ServerMessage) -> None:
        if self.closed:
            return
        if len(self._waiting) >= MOST_WAITING:
            self._waiting.clear()
            self.close(1013)
            if self._deadline is not None:
                self._cut_off()
            return
        self._waiting.append(_encode(message).decode())
        self._rouse()

    def end(self, refusal: Refusal) -> None:
        """Says why and closes. Unless the trouble will pass, the client is told not to retry."""
        passing = refusal.code in ("slow_down", "not_saved")
        self.put({**refusal.as_message(), "fatal": not passing})
        self.close(1013 if passing else 1008)

    def close(self, code: int = 1000) -> None:
        if not self.closed:
            self._close_code = code
            self._rouse()

    def _rouse(self) -> None:
        if self._wake is not None and not self._wake.done():
            self._wake.set_result(None)

    async def run(self) -> None:
        """Returns when the socket is closed, gone or stuck."""
        try:
            async with asyncio.timeout(None) as self._stuck:
                await self._keep_sending()
        except (OSError, RuntimeError):
            # A timeout is an OSError, and so is uvicorn's word that the client has gone. It
            # raises RuntimeError once it has closed the socket itself.
            return
        finally:
            self._stuck = None
            if self._check is not None:
                self._check.cancel()
            self.close()

    async def _keep_sending(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            if not self._waiting and not self.closed:
                self._deadline = None
                self._wake = loop.create_future()
                await self._wake
            self._deadline = loop.time() + SEND_SECONDS
            # Sends seldom block, so one timer serves many: a timer for each costs too much.
            if self._check is None:
                self._check = loop.call_at(self._deadline, self._check_progress)
            while self._waiting:
                await self._send({"type": "websocket.send", "text": self._waiting.popleft()})
            if self.closed:
                await self._send({"type": "websocket.close", "code": self._close_code})
                return

    def _check_progress(self) -> None:
        self._check = None
        if self._deadline is None:
            return
        loop = asyncio.get_running_loop()
        if loop.time() < self._deadline:
            self._check = loop.call_at(self._deadline, self._check_progress)
        else:
            self._cut_off()

    def _cut_off(self) -> None:
        if self._stuck is not None and not self._stuck.expired():
            self._stuck.reschedule(0)
