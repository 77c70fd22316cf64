"""One of uvicorn's WebSockets as a `Wire`."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.types import Message, Receive, Scope, Send
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from drawfour.server.sockets._socket import Wire

log = logging.getLogger("drawfour")

# Messages that may wait for a client whose buffers are full.
MOST_WAITING = 256
PING_SECONDS = 10
PONG_SECONDS = 15
# For a client to take its last message and answer the close.
PARTING_SECONDS = 5
_CUT_OFF = "drawfour.cut_off"

# Or any client could fill the log with tracebacks.
logging.getLogger("uvicorn.error").addFilter(
    lambda record: not (record.exc_info and isinstance(record.exc_info[1], UnicodeDecodeError))
)


class WebSocket(WebSocketsSansIOProtocol):
    """By itself it would wait for ever on a client that does not read, and be left in cycles."""

    async def run_asgi(self) -> None:
        self.scope["extensions"][_CUT_OFF] = {"now": self.transport.abort}
        await super().run_asgi()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if (error := self.conn.handshake_exc) is not None:
            error.__traceback__ = error.__cause__ = error.__context__ = None
        self.conn.parser_exc = self.conn.handshake_exc = None
        self.conn.parser.close()


class AsgiWire:
    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self._cut_off: Callable[[], None] = scope["extensions"][_CUT_OFF]["now"]
        self._waiting: asyncio.Queue[Message] = asyncio.Queue()
        self._parting: asyncio.TimerHandle | None = None

    async def serve(self, by: Callable[[Wire], Awaitable[None]]) -> None:
        await self._receive()
        await self._send({"type": "websocket.accept"})
        writer = asyncio.create_task(self._keep_writing())
        try:
            await by(self)
        except Exception:
            log.exception("A connection failed.")
            self.close(1011)
        finally:
            self.close(1000)
        await writer

    async def receive(self) -> bytes | None:
        message = {} if self._parting else await self._receive()
        if self._parting or message["type"] != "websocket.receive":
            return None
        data: bytes = message["text"].encode() if "text" in message else message["bytes"]
        return data

    def send(self, texts: list[bytes]) -> None:
        for text in [] if self._parting else texts:
            self._waiting.put_nowait({"type": "websocket.send", "text": text.decode()})
        if self._waiting.qsize() > MOST_WAITING:
            self._cut_off()

    def close(self, code: int) -> None:
        if self._parting is None:
            self._parting = asyncio.get_running_loop().call_later(PARTING_SECONDS, self._cut_off)
            self._waiting.put_nowait({"type": "websocket.close", "code": code})

    async def _keep_writing(self) -> None:
        # The first is a client that has gone, and the second one that uvicorn has given up.
        with suppress(OSError, RuntimeError):
            while (message := await self._waiting.get())["type"] == "websocket.send":
                await self._send(message)
            await self._send(message)
        # What a client said before it went is taken up only until there is an answer to it.
        self.close(1000)
