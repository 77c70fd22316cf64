"""One WebSocket, from its `hello` to its end."""

import asyncio
from typing import Protocol

import msgspec

from drawfour.protocol import Refusal
from drawfour.protocol import messages as m
from drawfour.protocol.states import ServerMessage
from drawfour.server._tables import Tables
from drawfour.table import Connection, LiveTable

_encode = msgspec.json.Encoder().encode

HELLO_SECONDS = 10
# Than any other message. The largest deck has the longest words on every card, all escaped.
RULES_TIMES_LARGER = 4
# Reading no faster than this from a client over its limit leaves the processor to the others.
_OVER_LIMIT_PAUSE = 0.02
# A page that waits longer than this for its pong takes the connection for dead.
_LONGEST_DELAY = 3.0
_UNCOUNTED = m.Move | m.Ping | m.Leave | m.Show


class Wire(Protocol):
    """Carries a socket's texts: a WebSocket, or the way from a worker to its page."""

    async def receive(self) -> bytes | None:
        """The next text, or `None` once either end has closed."""

    def send(self, texts: list[bytes]) -> None:
        """Never waits. A client that falls too far behind is cut off."""

    def close(self, code: int) -> None: ...


class Outbox:
    """Sends to one socket without ever making its table wait."""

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


async def serve_socket(tables: Tables, code: str, address: str, wire: Wire) -> None:
    tables.allowances.sockets[address] += 1
    try:
        await _Reader(tables, address, wire).run(code)
    finally:
        tables.allowances.sockets[address] -= 1


class _Reader:
    def __init__(self, tables: Tables, address: str, wire: Wire) -> None:
        self._tables = tables
        self._address = address
        self._wire = wire
        self._outbox = Outbox(wire)
        self._limits = tables.node.limits
        self._allowances = tables.allowances

    async def run(self, code: str) -> None:
        try:
            if (hello := await self._hello()) is None:
                return
            table, connection = await self._greet(code, hello)
            # Coming and going are changes too.
            self._allowances.change_bytes[self._address].owe(table.take_bill())
            sender = f"{table.code} {connection.viewer.player_id or connection.name}"
            try:
                while (data := await self._wire.receive()) is not None:
                    await self._take(table, connection, sender, data)
            finally:
                table.disconnect(connection)
        except Refusal as refusal:
            self._outbox.end(refusal)

    def _read(self, data: bytes) -> m.Message:
        limit = self._limits.message_bytes
        message = m.read_message(data) if len(data) <= limit * RULES_TIMES_LARGER else None
        if message is None or (len(data) > limit and not isinstance(message, m.Configure)):
            raise Refusal("too_large", limit=limit)
        return message

    async def _hello(self) -> m.Hello | None:
        allowances, address = self._allowances, self._address
        if allowances.sockets[address] > self._limits.sockets_per_address:
            raise Refusal("slow_down", what="connections")
        if allowances.change_bytes[address].seconds_in_debt():
            raise Refusal("slow_down", what="changes")
        # Not fatal: a phone may have gone to sleep just then.
        too_late = asyncio.get_running_loop().call_later(HELLO_SECONDS, self._outbox.close)
        data = await self._wire.receive()
        too_late.cancel()
        if data is None:
            return None
        if not isinstance(hello := self._read(data), m.Hello):
            raise Refusal("bad_request", "The first message must be a hello.")
        return hello

    async def _greet(self, code: str, hello: m.Hello) -> tuple[LiveTable, Connection]:
        allowances, address = self._allowances, self._address
        if hello.token is None:
            allowances.check_guessing(address)
        try:
            table = await self._tables.open(code, address)
            return table, await table.connect(hello.token, self._outbox, hello)
        except Refusal:
            # A player's token still works while somebody behind the same router is guessing.
            allowances.check_guessing(address)
            raise

    async def _take(
        self, table: LiveTable, connection: Connection, sender: str, data: bytes
    ) -> None:
        allowances, address = self._allowances, self._address
        try:
            if not allowances.messages[sender].take():
                await asyncio.sleep(_OVER_LIMIT_PAUSE)
                raise Refusal("slow_down", what="messages")
            message = self._read(data)
            if not isinstance(message, _UNCOUNTED):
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
        self._outbox.holding = True
        try:
            stored = await table.handle(connection, message)
        finally:
            self._outbox.release()
        allowances.stored_bytes[address].owe(table.take_bill())
        if not isinstance(message, m.Move):
            allowances.change_bytes[address].owe(stored)
        elif stored:
            allowances.messages[sender].give_back()

    def _check(self, message: m.Message, sender: str) -> None:
        allowances, address = self._allowances, self._address
        if isinstance(message, m.Hello):
            raise Refusal("bad_request", "Only the first message can be a hello.")
        if allowances.change_bytes[address].seconds_in_debt():
            raise Refusal("slow_down", what="changes")
        talks = isinstance(message, m.Chat | m.React | m.Rename | m.AddPerson)
        if talks and not (allowances.chats[sender].take() and allowances.talk[address].take()):
            raise Refusal("slow_down", what="chat messages")
