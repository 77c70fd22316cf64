"""All the tables of this process: making them, finding them, and putting idle ones away."""

import asyncio
import logging
import re
import secrets
from collections.abc import Callable, Coroutine

from drawfour import RulesError
from drawfour.protocol._messages import NewTable
from drawfour.protocol._refusal import Refusal
from drawfour.server._keeper import row_for
from drawfour.server._node import Node
from drawfour.server._rates import Gate
from drawfour.server._room import Room
from drawfour.store import ConflictError, StoreError
from drawfour.table._hosting import first_entry
from drawfour.table._seating import new_token
from drawfour.table._setup import Member
from drawfour.table._table import Table

log = logging.getLogger("drawfour")

# No vowels, so no words; and nothing that looks like something else.
_CODE_SIGNS = "BCDFGHJKMNPQRSTVWXZ23456789"
_CODE = re.compile(r"[A-Za-z0-9]{6}")
IDLE_SECONDS = 60
BEAT_SECONDS = 1.0
_TIDY_EVERY_BEATS = 20
_EXPIRED_AT_ONCE = 20


def new_code() -> str:
    return "".join(secrets.choice(_CODE_SIGNS) for _ in range(6))


class Hall:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.gate = Gate(node.limits)
        self.rooms: dict[str, Room] = {}
        self.stored_tables = 0
        self.healthy = True
        # Each runs from the start until the process ends.
        self.chores: list[Callable[[], Coroutine[None, None, None]]] = []

    async def start(self) -> None:
        self.node.store.listen(self._on_news)
        await self.beat()
        self.node.spawn(self._keep_beating())
        self.node.spawn(self._keep_tidying())
        for chore in self.chores:
            self.node.spawn(chore())

    async def close(self) -> None:
        # Each room notes who has gone, which stops its clocks at the right time.
        await asyncio.gather(*(room.tick() for room in self.rooms.values()))
        await self.node.close()

    async def make_table(
        self, request: NewTable, address: str, member: Member | None = None
    ) -> tuple[str, str]:
        """Gives the new table's code and its host's token."""
        node, token = self.node, new_token()
        now = node.clock()
        try:
            entry = first_entry(request, token, node.limits, now, member)
        except RulesError as error:
            raise Refusal.of(error) from None
        if self.stored_tables >= node.limits.tables or not self.gate.tables[address].take():
            raise Refusal("too_many_tables")
        while True:
            table = Table(new_code(), node.limits)
            try:
                await node.store.append(row_for(table, table.record(entry, now)))
            except ConflictError:
                continue
            except StoreError as error:
                log.error("A table cannot be saved: %s", error)
                raise Refusal("not_saved") from None
            self.stored_tables += 1
            return table.code, token

    async def find(self, code: str, address: str) -> Room:
        """The room for a code that somebody has typed or followed."""
        self.gate.check_guessing(address)
        return await self.open(code, address)

    async def open(self, code: str, address: str) -> Room:
        try:
            return await self.room(code)
        except Refusal as refusal:
            if refusal.code == "no_such_table":
                self.gate.wrong_codes[address].take()
            raise

    async def room(self, code: str) -> Room:
        if not _CODE.fullmatch(code):
            raise Refusal("no_such_table")
        code = code.upper()
        room = self.rooms.get(code) or self.rooms.setdefault(code, Room(self.node, code))
        room.used = self.node.clock()
        try:
            await room.open()
        except Refusal as refusal:
            if refusal.code == "no_such_table" and room.idle:
                self.rooms.pop(code, None)
            raise
        return room

    def _on_news(self, code: str | None) -> None:
        for room in self.rooms.values() if code is None else [self.rooms.get(code)]:
            if room is not None and room.guests:
                room.notice_news()

    async def beat(self) -> None:
        node = self.node
        try:
            alive = await node.store.beat(node.name) | {node.name}
        except StoreError as error:
            if self.healthy:
                log.error("The database does not answer: %s", error)
            self.healthy = False
            return
        self.healthy = True
        died, node.alive = node.alive - alive, alive
        if died:
            self._on_news(None)

    async def tidy(self) -> None:
        node = self.node
        now = node.clock()
        self.gate.forget_idle()
        for code, room in list(self.rooms.items()):
            if room.idle and now - room.used > IDLE_SECONDS:
                del self.rooms[code]
        before = now - node.limits.expiry_days * 86400
        try:
            # A few at a time, so that moves get their turn at the database in between.
            while await node.store.expire(before, _EXPIRED_AT_ONCE) == _EXPIRED_AT_ONCE:
                pass
            self.stored_tables = await node.store.count_tables()
        except StoreError as error:
            log.error("Old tables cannot be cleared away: %s", error)

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            await self.beat()

    async def _keep_tidying(self) -> None:
        while True:
            await self.tidy()
            await asyncio.sleep(BEAT_SECONDS * _TIDY_EVERY_BEATS)
