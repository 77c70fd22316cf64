"""The least of a WebSocket client, so that the load leaves the processor to the server."""

import asyncio
import struct
from collections.abc import Callable
from typing import cast

_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Line(asyncio.Protocol):
    """Sends texts of under 126 bytes, and hands each that it gets to `on_text`."""

    def __init__(self, on_text: Callable[[bytes], None]) -> None:
        self.on_text = on_text
        self._opened = asyncio.get_running_loop().create_future()
        self._unread = b""
        self._closing = False

    @classmethod
    async def open(cls, port: int, path: str, on_text: Callable[[bytes], None]) -> "Line":
        line = cls(on_text)
        await asyncio.get_running_loop().create_connection(lambda: line, "127.0.0.1", port)
        line._transport.write(_HANDSHAKE.format(path=path, port=port).encode())
        await line._opened
        return line

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._closing:
            raise SystemExit("The server closed a socket.")

    def send(self, data: bytes, opcode: int = _TEXT) -> None:
        assert len(data) < 126
        # A mask of zeros leaves the data as it is.
        self._transport.write(struct.pack("!BBI", 0x80 | opcode, 0x80 | len(data), 0) + data)

    def close(self, *, politely: bool = True) -> None:
        self._closing = True
        if politely and not self._transport.is_closing():
            self.send(b"", _CLOSE)
        self._transport.close()

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._opened.done() and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 101"), head
            self._opened.set_result(None)
        while self._opened.done() and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] & 0xF == _TEXT:
                self.on_text(data[start:end])
            elif data[0] & 0xF == _PING:
                self.send(data[start:end], _PONG)
            data = data[end:]
        self._unread = data
