"""One WebSocket, from its `hello` to its end."""

import asyncio
import logging

from starlette.types import Receive, Scope, Send

from drawfour.protocol import Refusal
from drawfour.protocol import messages as m
from drawfour.server._outbox import Outbox
from drawfour.server._tables import Tables
from drawfour.table import Connection, LiveTable

log = logging.getLogger("drawfour")

HELLO_SECONDS = 10
# Than any other message. The largest deck has the longest words on every card, all escaped.
RULES_TIMES_LARGER = 4
# Reading no faster than this from a client over its limit leaves the processor to the others.
_OVER_LIMIT_PAUSE = 0.02
# A page that waits longer than this for its pong takes the connection for dead.
_LONGEST_DELAY = 3.0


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
        self._limits = tables.node.limits
        self._allowances = tables.allowances

    async def run(self, code: str) -> None:
        try:
            table, connection = await self._greet(code)
            # Coming and going are changes too.
            self._allowances.change_bytes[self._address].owe(table.take_bill())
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
        limit = self._limits.message_bytes
        message = m.read_message(data) if len(data) <= limit * RULES_TIMES_LARGER else None
        if message is None or (len(data) > limit and not isinstance(message, m.Configure)):
            raise Refusal("too_large", limit=limit)
        return message

    async def _greet(self, code: str) -> tuple[LiveTable, Connection]:
        allowances, address = self._allowances, self._address
        if allowances.sockets[address] > self._limits.sockets_per_address:
            raise Refusal("slow_down", what="connections")
        if allowances.change_bytes[address].seconds_in_debt():
            raise Refusal("slow_down", what="changes")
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
        allowances, address = self._allowances, self._address
        sender = f"{table.code} {connection.player_id or connection.name}"
        try:
            if not allowances.messages[sender].take():
                await asyncio.sleep(_OVER_LIMIT_PAUSE)
                raise Refusal("slow_down", what="messages")
            message = self._read(data)
            self._check(message, sender)
        except Refusal as refusal:
            self._outbox.put(refusal.as_message(m.id_of(data)))
            await asyncio.sleep(0)
            return
        if isinstance(message, m.Ping):
            self._outbox.put({"type": "pong"})
            return
        if debt := allowances.stored_bytes[address].seconds_in_debt():
            await asyncio.sleep(min(debt, _LONGEST_DELAY))
        stored = await table.handle(connection, message)
        allowances.stored_bytes[address].owe(table.take_bill())
        if not isinstance(message, m.Move):
            allowances.change_bytes[address].owe(stored)
        elif stored:
            allowances.messages[sender].give_back()

    def _check(self, message: m.Message, sender: str) -> None:
        allowances, address = self._allowances, self._address
        if isinstance(message, m.Move | m.Ping | m.Leave | m.Show):
            return
        if isinstance(message, m.Hello):
            raise Refusal("bad_request", "Only the first message can be a hello.")
        if allowances.change_bytes[address].seconds_in_debt():
            raise Refusal("slow_down", what="changes")
        talks = isinstance(message, m.Chat | m.React | m.Rename | m.AddPerson)
        if talks and not (allowances.chats[sender].take() and allowances.talk[address].take()):
            raise Refusal("slow_down", what="chat messages")
