"""A WebSocket for uvicorn that is a `Wire`. The `websockets` library keeps its protocol.

Only the handshake goes through ASGI, whose `websocket.accept` names what is to `serve` the wire.
With uvicorn's own, each message would pass a queue and each socket need a second task to write.
"""

import asyncio
import logging
import os
import socket
import struct
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, cast
from urllib.parse import unquote

import uvicorn
from starlette.types import Message, Scope
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

from drawfour.server.sockets._outbox import Wire

log = logging.getLogger("drawfour")

# Messages, and seconds, for which a client may leave the system's buffers full.
MOST_WAITING = 256
SEND_SECONDS = 20
PING_SECONDS = 10
PONG_SECONDS = 15
# For a client to take its last message and answer the close.
PARTING_SECONDS = 5
_RESET_ON_CLOSE = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)
# The library tells of every opening and closing.
_quiet = logging.getLogger("uvicorn.error")


def _framed(text: bytes) -> bytes:
    """As one unmasked frame (RFC 6455, 5.2). The library takes as long as encoding a state does."""
    size = len(text)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + text
    if size < 65536:
        return struct.pack("!BBH", 0x81, 126, size) + text
    return struct.pack("!BBQ", 0x81, 127, size) + text


class WebSocket(asyncio.Protocol):
    def __init__(self, config: uvicorn.Config, server_state: ServerState, **_: object) -> None:
        self._app = config.loaded_app
        self._server = server_state
        self._loop = asyncio.get_running_loop()
        self._frames = ServerProtocol(max_size=config.ws_max_size, logger=_quiet)
        # Newest first. Reading stops while any wait here, so there is at most one read's worth.
        self._inbox: list[bytes] = []
        self._reading = True
        self._receiver: asyncio.Future[bytes | None] | None = None
        # Of a message that comes in several frames.
        self._parts = bytearray()
        self._is_text = False
        self._unanswered_ping: bytes | None = None
        self._timer: asyncio.TimerHandle | None = None
        # While the client is behind: when it is given up, and how much has been sent meanwhile.
        self._stuck: asyncio.TimerHandle | None = None
        self._waiting = 0
        self._ended = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._server.connections.add(cast(Any, self))
        self._after(PING_SECONDS, self._cut_off)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(cast(Any, self))
        self._end()
        self.resume_writing()
        if self._timer is not None:
            self._timer.cancel()
        # Each of these refers back to what holds it, and no collector will come by.
        self._timer = self._frames.parser_exc = self._frames.handshake_exc = None
        self._frames.parser.close()

    def shutdown(self) -> None:
        """uvicorn is stopping."""
        self.close(1012)
        self._transport.close()

    def retire(self, within: float) -> None:
        """uvicorn will stop soon, of which a WebSocket has no way to tell."""

    def data_received(self, data: bytes) -> None:
        frames = self._frames
        frames.receive_data(data)
        texts: list[bytes] = []
        for event in frames.events_received():
            if not isinstance(event, Frame):
                task = self._loop.create_task(self._run(cast(Request, event)))
                self._server.tasks.add(task)
                task.add_done_callback(self._server.tasks.discard)
            elif event.opcode in _DATA:
                try:
                    texts += self._completed_by(event)
                except UnicodeDecodeError:
                    frames.fail(1007)
                    break
            elif event.opcode is Opcode.PONG and event.data == self._unanswered_ping:
                self._unanswered_ping = None
        if texts and not self._ended:
            self._deliver(texts)
        if frames.writes:
            self._flush()

    def _completed_by(self, frame: Frame) -> list[bytes]:
        """The message that this frame ends, if it ends one."""
        if frame.opcode is not Opcode.CONT:
            self._is_text = frame.opcode is Opcode.TEXT
        self._parts += frame.data
        if not frame.fin:
            return []
        data = bytes(self._parts)
        self._parts.clear()
        if self._is_text:
            data.decode()
        return [data]

    def _deliver(self, texts: list[bytes]) -> None:
        self._inbox[:0] = reversed(texts)
        receiver, self._receiver = self._receiver, None
        if receiver is not None and not receiver.done():
            receiver.set_result(self._inbox.pop())
        if self._inbox and self._reading:
            self._reading = False
            self._transport.pause_reading()

    async def receive(self) -> bytes | None:
        if self._inbox:
            return self._inbox.pop()
        if self._ended:
            return None
        self._read_on()
        self._receiver = self._loop.create_future()
        return await self._receiver

    def _read_on(self) -> None:
        if not self._reading and not self._transport.is_closing():
            self._reading = True
            self._transport.resume_reading()

    def send(self, texts: list[bytes]) -> None:
        if self._ended:
            # What a client said before it went is taken up only until there is an answer to it.
            self._inbox.clear()
            return
        self._write(list(map(_framed, texts)))

    def close(self, code: int) -> None:
        self._inbox.clear()
        if self._ended:
            return
        self._end()
        if self._frames.state is OPEN:
            self._frames.send_close(code)
            self._flush()
            self._read_on()
        else:
            self._transport.close()

    def _flush(self) -> None:
        self._write(self._frames.data_to_send())
        if self._frames.eof_sent:
            self._end()
            self._transport.close()

    def _write(self, parts: list[bytes]) -> None:
        if self._transport.is_closing():
            self._end()
            return
        if self._stuck is not None:
            self._waiting += len(parts)
            if self._waiting > MOST_WAITING:
                self._cut_off()
                return
        self._transport.write(b"".join(parts))

    def pause_writing(self) -> None:
        self._stuck = self._loop.call_later(SEND_SECONDS, self._cut_off)

    def resume_writing(self) -> None:
        if self._stuck is not None:
            self._stuck.cancel()
        self._stuck, self._waiting = None, 0

    def _end(self) -> None:
        """No more texts pass. A closed transport would wait without end for its data to be read."""
        if self._ended:
            return
        self._ended = True
        self._after(PARTING_SECONDS, self._cut_off)
        receiver, self._receiver = self._receiver, None
        if receiver is not None and not receiver.done():
            receiver.set_result(None)

    def _cut_off(self) -> None:
        self._end()
        # Or the system would go on holding what is unsent, and the connection with it.
        with suppress(OSError):
            if sock := self._transport.get_extra_info("socket"):
                sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
        self._transport.abort()

    def _after(self, seconds: float, then: Callable[[], None]) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, then)

    def _ping(self, last_chance: bool = False) -> None:
        if self._unanswered_ping is None:
            self._unanswered_ping = os.urandom(4)
            self._after(PING_SECONDS, self._ping)
            self._frames.send_ping(self._unanswered_ping)
            self._flush()
        elif last_chance:
            self._cut_off()
        else:
            self._after(PONG_SECONDS - PING_SECONDS, lambda: self._ping(last_chance=True))

    async def _run(self, request: Request) -> None:
        code = 1000
        try:
            serve = await self._shake_hands(request)
            # The library holds on to the request, and a browser's headers are long.
            request.headers.clear()
            if serve is not None:
                await serve(self)
        except Exception:
            log.exception("A connection failed.")
            code = 1011
        finally:
            self.close(code)

    async def _shake_hands(self, request: Request) -> Callable[[Wire], Awaitable[None]] | None:
        response = self._frames.accept(request)
        answer: Message = {}

        async def receive() -> Message:
            return {"type": "websocket.connect"}

        async def send(message: Message) -> None:
            answer.update(message)

        if response.status_code == 101:
            await self._app(self._scope(request), receive, send)
            if answer["type"] != "websocket.accept":
                response = self._frames.reject(403, "")
        elif (error := self._frames.handshake_exc) is not None:
            # The library leaves it in a cycle with the frames that it passed through.
            error.__traceback__ = error.__cause__ = error.__context__ = None
        if self._ended:
            return None
        self._after(PING_SECONDS, self._ping)
        self._frames.send_response(response)
        self._flush()
        return answer.get("serve")

    def _scope(self, request: Request) -> Scope:
        client = self._transport.get_extra_info("peername")
        headers = [
            (name.lower().encode(), value.encode("latin-1", "surrogateescape"))
            for name, value in request.headers.raw_items()
        ]
        return {
            "type": "websocket",
            "scheme": "ws",
            "path": unquote(request.path.partition("?")[0]),
            "headers": headers,
            "client": client and client[:2],
        }
