"""One WebSocket, from its `hello` to its end."""

import asyncio
import logging

from starlette.types import Receive, Scope, Send

from drawfour.protocol import Refusal
from drawfour.protocol import messages as m
from drawfour.server._outbox import Outbox
from drawfour.server._rates import Bucket
from drawfour.server._tables import Tables
from drawfour.table import Connection, LiveTable

log = logging.getLogger("drawfour")

HELLO_SECONDS = 10
_BURST_SECONDS = 10
# Reading no faster than this from a client over its limit leaves the processor to the others.
_OVER_LIMIT_PAUSE = 0.02


class _GoneError(Exception):
    """The client has closed the socket."""


async def serve_socket(
    tables: Tables, code: str, address: str, scope: Scope, receive: Receive, send: Send
) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    outbox = Outbox(send)
    tables.allowances.sockets[address] += 1
    reader = asyncio.create_task(_Reader(tables, address, receive, outbox).run(code))
    try:
        await outbox.run()
    finally:
        tables.allowances.sockets[address] -= 1
        # Safe at any point: a table caught in mid-change is read again from its log.
        reader.cancel()
        await asyncio.wait([reader])


class _Reader:
    def __init__(self, tables: Tables, address: str, receive: Receive, outbox: Outbox) -> None:
        self._tables = tables
        self._address = address
        self._receive = receive
        self._outbox = outbox
        self._limits = limits = tables.node.limits
        self._messages = Bucket(limits.messages_per_second * _BURST_SECONDS, _BURST_SECONDS)
        self._chats = Bucket(limits.chats_per_minute, 60)

    async def run(self, code: str) -> None:
        try:
            table, connection = await self._greet(code)
            try:
                while not self._outbox.closed:
                    await self._take(table, connection, await self._next())
            finally:
                table.disconnect(connection)
        except Refusal as refusal:
            self._outbox.end(refusal)
        except _GoneError:
            self._outbox.close()
        except Exception:
            log.exception("A connection failed.")
            self._outbox.close(1011)

    async def _next(self) -> bytes:
        event = await self._receive()
        if event["type"] != "websocket.receive":
            raise _GoneError
        text: str | None = event.get("text")
        return event.get("bytes") or b"" if text is None else text.encode()

    def _read(self, data: bytes) -> m.Message:
        if len(data) > self._limits.message_bytes:
            raise Refusal("too_large", limit=self._limits.message_bytes)
        return m.read_message(data)

    async def _greet(self, code: str) -> tuple[LiveTable, Connection]:
        allowances, address = self._tables.allowances, self._address
        if allowances.sockets[address] > self._limits.sockets_per_address:
            raise Refusal("slow_down", what="connections")
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = self._read(await self._next())
        except TimeoutError:
            # Not fatal: a phone may have gone to sleep just then.
            raise _GoneError from None
        if not isinstance(hello, m.Hello):
            raise Refusal("bad_request", "The first message must be a hello.")
        if hello.token is None:
            allowances.check_guessing(address)
        try:
            table = await self._tables.open(code, address)
            return table, await table.connect(hello.token, self._outbox)
        except Refusal:
            # A player's token still works while somebody behind the same router is guessing.
            allowances.check_guessing(address)
            raise

    async def _take(self, table: LiveTable, connection: Connection, data: bytes) -> None:
        try:
            if not self._messages.take():
                await asyncio.sleep(_OVER_LIMIT_PAUSE)
                raise Refusal("slow_down", what="messages")
            message = self._read(data)
            if isinstance(message, m.Hello):
                raise Refusal("bad_request", "Only the first message can be a hello.")
            if isinstance(message, m.Chat | m.React | m.Rename) and not self._chats.take():
                raise Refusal("slow_down", what="chat messages")
        except Refusal as refusal:
            self._outbox.put(refusal.as_message(m.id_of(data)))
            await asyncio.sleep(0)
            return
        if isinstance(message, m.Ping):
            self._outbox.put({"type": "pong"})
        elif await table.handle(connection, message) and isinstance(message, m.Move):
            self._messages.give_back()
