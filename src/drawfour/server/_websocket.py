"""uvicorn's WebSocket, made to let go of a client that does not read."""

import socket
import struct
import sys
from contextlib import suppress

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

# For a client to take its last message and answer the close.
_PARTING_SECONDS = 5
_RESET_ON_CLOSE = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class ImpatientWebSocket(WebSocketsSansIOProtocol):
    """uvicorn only closes a transport, which then waits without end for its data to be read."""

    async def run_asgi(self) -> None:
        await super().run_asgi()
        if self.transport.get_write_buffer_size():
            self._cut_off()
        elif not self.disconnected:
            self.loop.call_later(_PARTING_SECONDS, self._cut_off)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._cut_off()

    def _cut_off(self) -> None:
        if self.disconnected:
            return
        # Or the system would go on holding what is unsent, and the connection with it.
        with suppress(OSError):
            sock = self.transport.get_extra_info("socket")
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
        self.transport.abort()
