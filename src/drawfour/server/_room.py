"""A table at work in this process: commit, then acknowledge, then tell everyone."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple

from drawfour import IllegalMove, Move, View
from drawfour.protocol import _messages as m
from drawfour.protocol._refusal import Refusal
from drawfour.server._guests import Guest, Guests
from drawfour.server._keeper import Change, Keeper
from drawfour.server._node import Node
from drawfour.server._outbox import Outbox
from drawfour.store import StoreError
from drawfour.table import _moving, _people
from drawfour.table._entries import Entry
from drawfour.table._requests import handle, request_key
from drawfour.table._seating import holder_of, new_token
from drawfour.table._setup import Member
from drawfour.table._table import Table
from drawfour.table._timers import BotTurn, Due, bot_moved, next_due

_RETRY_SECONDS = 1.0
# Where a table is on several nodes, all but one leave its timers this long to that one.
_DEPUTY_SECONDS = 1.0
# Timers may fire a hair early.
_SLACK = 0.002


class _Early(NamedTuple):
    """A move that waits until a time, or until the table changes."""

    guest: Guest
    message: m.Message
    until: float
    seq: int


class Room:
    def __init__(self, node: Node, code: str) -> None:
        self.code = code
        self.guests = Guests(node)
        self.used = node.clock()
        # When `tick` next has something to do.
        self.wake_at: float | None = None
        self._node = node
        self._keeper = Keeper(node, code)
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._asked: set[BotTurn] = set()
        self._early: list[_Early] = []
        self._news = False

    @property
    def idle(self) -> bool:
        return not self.guests and not self._lock.locked()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        """One thing at a time happens at a table, and each ends with everyone told."""
        async with self._lock:
            self.used = self._node.clock()
            try:
                yield
            finally:
                self._tell()
                self._plan()

    async def open(self) -> None:
        """Refuses unless the table exists and can be read."""
        async with self._lock:
            await self._keeper.current()

    async def join(self, name: str, member: Member | None = None) -> tuple[int | None, str]:
        token = new_token()

        def change(table: Table, now: float) -> Entry:
            return table.record(_people.join(table, name, token, now, member), now)

        async with self._turn():
            await self._keeper.catch_up()
            await self._keeper.commit(change)
            table = await self._keeper.current()
            return None if table.play else len(table.setup.players) - 1, token

    async def change(self, make: Change) -> None:
        """A change that no player asks for over a socket. `make` leaves its entry unrecorded."""

        def recorded(table: Table, now: float) -> Entry | None:
            entry = make(table, now)
            return entry and table.record(entry, now)

        async with self._turn():
            await self._keeper.catch_up()
            while await self._commit(self._put_right):
                pass
            await self._commit(recorded)

    async def enter(self, token: str | None, outbox: Outbox) -> Guest:
        async with self._turn():
            table = await self._keeper.catch_up()
            player_id = None if token is None else holder_of(table.setup, token).id
            guest = self.guests.admit(player_id, outbox)
            try:
                while await self._commit(self._put_right):
                    pass
            except Refusal:
                # With a full disk the table can still be seen. The timer will try again.
                pass
            except BaseException:
                self.guests.forget(guest)
                raise
            return guest

    def leave(self, guest: Guest) -> None:
        self.used = self._node.clock()
        if self.guests.forget(guest) and guest.player_id is not None:
            self._wake(self.used)

    def notice_news(self) -> None:
        """Another process may have added to the log, or died."""
        self._news = True
        self._wake(self._node.clock())

    async def _commit(self, change: Change) -> Entry | None:
        try:
            return await self._keeper.commit(change)
        except Refusal as refusal:
            if refusal.code == "not_saved":
                self._asked.clear()
                with suppress(Refusal):
                    await self._keeper.current()
            raise

    async def handle(self, guest: Guest, message: m.Message) -> bool:
        """Answers a message, and says whether it changed anything."""
        async with self._turn():
            return await self._handle(guest, message)

    async def _handle(self, guest: Guest, message: m.Message) -> bool:
        try:
            return await self._answer(guest, message)
        except _moving.Wait as wait:
            self._early.append(_Early(guest, message, wait.until, wait.seq))
        except Refusal as refusal:
            if await self._was_done(guest, message, refusal):
                guest.outbox.put({"type": "ack", "id": message.id})
            else:
                guest.outbox.refuse(refusal, message.id)
        return False

    async def _answer(self, guest: Guest, message: m.Message) -> bool:
        player_id = guest.player_id
        if player_id is None:
            raise Refusal("host_only" if isinstance(message, m.HostMessage) else "not_seated")
        if guest.name not in self.guests:
            raise Refusal("replaced")
        if isinstance(message, m.Hint):
            table = await self._keeper.current()
            try:
                hint = _moving.hint(table, table.setup.player(player_id))
            except IllegalMove as error:
                raise Refusal.of(error) from None
            guest.outbox.put({"type": "hint", "id": message.id, **hint})
            return False
        entry = await self._commit(lambda table, now: handle(table, player_id, message, now))
        if message.id is not None:
            guest.outbox.put({"type": "ack", "id": message.id})
        return entry is not None

    async def _was_done(self, guest: Guest, message: m.Message, refusal: Refusal) -> bool:
        """Whether the log has this request after all: from long ago, or a write in doubt."""
        key = None if guest.player_id is None else request_key(guest.player_id, message)
        if key is None or refusal.code not in ("stale", "not_started", "not_saved"):
            return False
        try:
            return await self._node.store.has_request(self.code, key)
        except StoreError:
            return False

    def _tell(self) -> None:
        table = self._keeper.table
        if table is not None and table.unsound is None:
            self.guests.tell(table, self._node.clock())

    def _plan(self) -> None:
        table, now = self._keeper.table, self._node.clock()
        if table is None:
            self._wake(now + _RETRY_SECONDS if self.guests else None)
        elif self._news or self.guests.correction(table, now) is not None:
            self._wake(now)
        else:
            times = [early.until if early.seq == table.seq else now for early in self._early]
            if due := self._next_due(table, now):
                times.append(due.at)
            self._wake(min(times, default=None))

    def _next_due(self, table: Table, now: float) -> Due | None:
        due = next_due(table, now, self._asked) if self.guests else None
        if due is None or not self._node.store.shared or table.unsound is not None:
            return due
        leader = next((p.connection for p in table.setup.players if p.connection), None)
        return due if leader in self.guests else Due(due.at + _DEPUTY_SECONDS, due.what)

    def _wake(self, at: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        self.wake_at = at
        if at is not None:
            self._timer = self._node.call_at(at, self.tick)

    async def tick(self) -> None:
        """Does the one thing that is due, if any."""
        try:
            async with self._turn():
                if self._news:
                    self._news = False
                    await self._keeper.catch_up()
                    self._tell()
                waiting, self._early = self._early, []
                for early in waiting:
                    await self._handle(early.guest, early.message)
                    self._tell()
                await self._commit(self._do_what_is_due)
        except Refusal as refusal:
            if refusal.code in ("no_such_table", "table_damaged"):
                self.guests.show_all_out(refusal)
            # What was due is due still, so without this pause it would be tried without end.
            self._news = self._node.store.shared
            self._wake(self._node.clock() + _RETRY_SECONDS if refusal.status == 503 else None)

    def _put_right(self, table: Table, now: float) -> Entry | None:
        entry = self.guests.correction(table, now)
        return entry and table.record(entry, now)

    def _do_what_is_due(self, table: Table, now: float) -> Entry | None:
        if entry := self._put_right(table, now):
            return entry
        due = self._next_due(table, now)
        if due is None or due.at > now + _SLACK:
            return None
        if not isinstance(due.what, BotTurn):
            return table.record(due.what(), now)
        turn = due.what
        assert table.play is not None
        view = table.play.game.view(turn.seat)
        self._asked = {other for other in self._asked if other.prompt == turn.prompt}
        if self._node.thinkers.searches_for(turn):
            self._node.spawn(self._search(turn, view))
        elif entry := _land(turn, self._node.thinkers.at_once(turn, view), table, now):
            return entry
        self._asked.add(turn)
        return None

    async def _search(self, turn: BotTurn, view: View) -> None:
        move = await self._node.thinkers.search(turn, view)
        async with self._turn():
            self._asked.discard(turn)
            with suppress(Refusal):
                await self._commit(partial(_land, turn, move))


def _land(turn: BotTurn, move: Move | str | None, table: Table, now: float) -> Entry | None:
    entry = bot_moved(table, turn, move)
    return entry and table.record(entry, now)
