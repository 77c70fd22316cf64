"""Sending to one socket without ever making its table wait."""

import asyncio
from collections import deque
from typing import Any

import msgspec
from starlette.types import Send

from drawfour.protocol._refusal import Refusal

MOST_WAITING = 256
SEND_SECONDS = 20

_encode = msgspec.json.Encoder().encode


class Outbox:
    """A bounded queue, emptied by `run`. A client that falls too far behind is cut off."""

    __slots__ = ("_close_code", "_send", "_stuck", "_waiting", "_wake")

    def __init__(self, send: Send) -> None:
        self._send = send
        self._waiting: deque[str] = deque()
        self._wake: asyncio.Future[None] | None = None
        self._stuck: asyncio.Timeout | None = None
        self._close_code: int | None = None

    @property
    def closed(self) -> bool:
        return self._close_code is not None

    def put(self, message: dict[str, Any]) -> None:
        if self.closed:
            return
        if len(self._waiting) >= MOST_WAITING:
            self._waiting.clear()
            self.close(1013)
            if self._stuck is not None and not self._stuck.expired():
                self._stuck.reschedule(0)
            return
        self._waiting.append(_encode(message).decode())
        self._rouse()

    def refuse(self, refusal: Refusal, message_id: object = None) -> None:
        self.put({"type": "error", "id": message_id, **refusal.to_dict()})

    def end(self, refusal: Refusal) -> None:
        """Says why and closes. Unless the trouble will pass, the client is told not to retry."""
        passing = refusal.code in ("slow_down", "not_saved")
        self.put({"type": "error", "id": None, **refusal.to_dict(), "fatal": not passing})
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
        loop = asyncio.get_running_loop()
        try:
            while True:
                if not self._waiting and not self.closed:
                    self._wake = loop.create_future()
                    await self._wake
                async with asyncio.timeout(SEND_SECONDS) as self._stuck:
                    while self._waiting:
                        text = self._waiting.popleft()
                        await self._send({"type": "websocket.send", "text": text})
                    if self.closed:
                        await self._send({"type": "websocket.close", "code": self._close_code})
                        return
                self._stuck = None
        except (OSError, RuntimeError):
            # A timeout is an OSError, and so is uvicorn's word that the client has gone. It
            # raises RuntimeError once it has closed the socket itself.
            return
        finally:
            self._stuck = None
            self.close()
