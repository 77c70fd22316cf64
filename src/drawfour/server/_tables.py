"""All the tables of this process: making them, finding them, and putting idle ones away."""

import asyncio
import logging
import re
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress

from drawfour import RulesError, players
from drawfour.protocol import Refusal
from drawfour.protocol.messages import NewTable
from drawfour.server._database import transact
from drawfour.server._node import Node
from drawfour.server._rates import Allowances
from drawfour.store import StoreError
from drawfour.table import LiveTable, Member, TableState, first_entry, forfeit, new_token

log = logging.getLogger("drawfour")

# No vowels, so no words; and nothing that looks like something else.
_CODE_SIGNS = "BCDFGHJKMNPQRSTVWXZ23456789"
_CODE = re.compile(r"[A-Za-z0-9]{6}")
IDLE_SECONDS = 60
BEAT_SECONDS = 1.0
_TIDY_EVERY_BEATS = 20
_EXPIRED_AT_ONCE = 20
_LOOKED_AT_ONCE = 25
_CHORES_SECONDS = 60


def new_code() -> str:
    return "".join(secrets.choice(_CODE_SIGNS) for _ in range(6))


class Tables:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.allowances = Allowances(node.limits)
        self.live: dict[str, LiveTable] = {}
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
        # Each table notes who has gone, which stops its clocks at the right time.
        await asyncio.gather(*(table.tick() for table in self.live.values()))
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
        if self.stored_tables >= node.limits.tables or not self.allowances.tables[address].take():
            raise Refusal("too_many_tables")
        code = new_code()
        while not await node.append(TableState(code, node.limits).record(entry, now)):
            code = new_code()
        self.stored_tables += 1
        return code, token

    async def open(self, code: str, address: str) -> LiveTable:
        """The table for a code that somebody has typed or followed."""
        try:
            return await self.get(code)
        except Refusal as refusal:
            if refusal.code == "no_such_table":
                self.allowances.wrong_codes[address].take()
            raise

    async def get(self, code: str) -> LiveTable:
        if not _CODE.fullmatch(code):
            raise Refusal("no_such_table")
        code = code.upper()
        table = self.live.get(code) or self.live.setdefault(code, LiveTable(self.node, code))
        table.used = self.node.clock()
        try:
            await table.open()
        except Refusal as refusal:
            if refusal.code == "no_such_table" and table.idle:
                self.live.pop(code, None)
            raise
        return table

    def count_load(self) -> int:
        """The tables in memory and the sockets, together."""
        return len(self.live) + self.allowances.sockets.total()

    def _on_news(self, code: str | None) -> None:
        for table in self.live.values() if code is None else [self.live.get(code)]:
            if table is not None and table.connections:
                table.notice_news()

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
        await self.allowances.forget_idle()
        for count, code in enumerate(list(self.live), start=1):
            table = self.live.get(code)
            if table is not None and table.idle and now - table.used > IDLE_SECONDS:
                del self.live[code]
                node.wake(table.tick, None)
            if count % _LOOKED_AT_ONCE == 0:
                await asyncio.sleep(0)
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


async def do_chores(tables: Tables) -> None:
    """Ends the rated rounds that everyone has left, and clears away what has expired."""
    store, now = tables.node.store, tables.node.clock()
    for code in await transact(store, players.overdue_matches, now - _CHORES_SECONDS, now):
        with suppress(Refusal):
            await (await tables.get(code)).change(forfeit)
    while await transact(store, players.expire, tables.node.limits, now):
        await store.purge()


async def keep_doing_chores(tables: Tables) -> None:
    while True:
        await asyncio.sleep(_CHORES_SECONDS)
        with suppress(Refusal):
            await do_chores(tables)
