"""A table with its connections in this process: commit, then acknowledge, then tell everyone."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from drawfour import IllegalMove, Move, View
from drawfour.protocol import _messages as m
from drawfour.protocol._refusal import Refusal
from drawfour.server._keeper import Keeper
from drawfour.server._node import Node
from drawfour.server._outbox import Outbox
from drawfour.store._store import StoreError
from drawfour.table import _moving, _people
from drawfour.table._entries import Entry
from drawfour.table._requests import handle, request_key
from drawfour.table._seating import holder_of, new_token
from drawfour.table._states import Viewer, clock_of
from drawfour.table._table import Table
from drawfour.table._timers import BotTurn, Due, bot_moved, next_due

log = logging.getLogger("drawfour")

_RETRY_SECONDS = 1.0
# A node that has just started, or woken, is not known to the others until their next beat.
_NEW_NODE_SECONDS = 3.0
# Where a table is on several nodes, all but one leave its timers this long to that one.
_DEPUTY_SECONDS = 1.0


class Guest:
    """One connection."""

    __slots__ = ("announced", "name", "outbox", "viewer")

    def __init__(self, name: str, player_id: int | None, outbox: Outbox) -> None:
        self.name = name
        self.viewer = Viewer(player_id)
        self.outbox = outbox
        # Whether the log has ever had this connection as its player's.
        self.announced = player_id is None


class Room:
    def __init__(self, node: Node, code: str) -> None:
        self.code = code
        self.guests: dict[str, Guest] = {}
        self.used = node.clock()
        self._node = node
        self._keeper = Keeper(node, code)
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._asked: set[BotTurn] = set()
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
                self._publish()
                self._plan()

    async def open(self) -> None:
        """Refuses unless the table exists and can be read."""
        async with self._lock:
            await self._keeper.current()

    async def join(self, name: str) -> tuple[int | None, str]:
        token = new_token()

        def change(table: Table, now: float) -> Entry:
            return table.record(_people.join(table, name, token, now), now)

        async with self._turn():
            await self._keeper.catch_up()
            await self._keeper.commit(change)
            table = await self._keeper.current()
            return None if table.play else len(table.setup.players) - 1, token

    async def enter(self, token: str | None, outbox: Outbox) -> Guest:
        async with self._turn():
            table = await self._keeper.catch_up()
            player_id = None if token is None else holder_of(table.setup, token).id
            alike = [g for g in self.guests.values() if g.viewer.player_id == player_id]
            if player_id is None and len(alike) >= self._node.limits.watchers:
                raise Refusal("too_many_watchers")
            guest = Guest(self._node.new_connection(), player_id, outbox)
            self.guests[guest.name] = guest
            for other in alike if player_id is not None else ():
                self._show_out(other, Refusal("replaced"))
            # With a full disk the table can still be seen. The timer will try again.
            with suppress(Refusal):
                while await self._keeper.commit(self._put_right):
                    pass
            with suppress(Refusal):
                await self._keeper.current()
            return guest

    def leave(self, guest: Guest) -> None:
        self.used = self._node.clock()
        if self.guests.pop(guest.name, None) and guest.viewer.player_id is not None:
            self._wake_in(0)

    async def handle(self, guest: Guest, message: m.Message) -> bool:
        """Answers a message, and says whether it changed anything."""
        async with self._turn():
            try:
                return await self._answer(guest, message)
            except _moving.Wait as wait:
                self._node.spawn(self._handle_later(wait.seconds, guest, message))
            except Refusal as refusal:
                if await self._was_done(guest, message, refusal):
                    guest.outbox.put({"type": "ack", "id": message.id})
                else:
                    guest.outbox.refuse(refusal, message.id)
            return False

    async def _answer(self, guest: Guest, message: m.Message) -> bool:
        player_id = guest.viewer.player_id
        if player_id is None:
            raise Refusal("not_seated")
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
        entry = await self._keeper.commit(lambda t, now: handle(t, player_id, message, now))
        if message.id is not None:
            guest.outbox.put({"type": "ack", "id": message.id})
        return entry is not None

    async def _was_done(self, guest: Guest, message: m.Message, refusal: Refusal) -> bool:
        """Whether the log has this request after all: from long ago, or a write in doubt."""
        key = guest.viewer.player_id and request_key(guest.viewer.player_id, message)
        if not key or refusal.code not in ("stale", "not_started", "not_saved"):
            return False
        try:
            return await self._node.store.has_request(self.code, key)
        except StoreError:
            return False

    async def _handle_later(self, seconds: float, guest: Guest, message: m.Message) -> None:
        # Soon again, because a call or a catch ends the wait early.
        await asyncio.sleep(min(seconds, 0.25))
        if guest.name in self.guests:
            await self.handle(guest, message)

    def notice_news(self) -> None:
        """Another process may have added to the log, or died."""
        self._news = True
        self._wake_in(0)

    def _put_right(self, table: Table, now: float) -> Entry | None:
        """Brings the log's idea of who is connected into line with the sockets that exist."""
        entry = self._correction(table, now)
        return entry and table.record(entry, now)

    def _correction(self, table: Table, now: float) -> Entry | None:
        node = self._node

        def is_lost(connection: str, since: float) -> bool:
            unheard_of = node.store.shared and now - since < _NEW_NODE_SECONDS
            return connection.partition("/")[0] not in node.alive and not unheard_of

        def is_closed(connection: str, since: float) -> bool:
            return connection.startswith(node.name) and connection not in self.guests

        if entry := _people.drop(table, is_lost, now):
            if entry.setup is not None and not entry.setup.attended:
                # Nobody could play while the server was down.
                entry.elapsed = table.stopped_clock()
            return entry
        for guest in self.guests.values():
            player = guest.viewer.player_id and table.setup.find(guest.viewer.player_id)
            if player and player.gone is None and player.connection != guest.name:
                if not guest.announced or player.connection is None:
                    return _people.arrive(table, player, guest.name, now)
            elif player:
                guest.announced = True
        return _people.drop(table, is_closed, now)

    def _show_out(self, guest: Guest, why: Refusal) -> None:
        guest.outbox.end(why)
        del self.guests[guest.name]

    def _publish(self) -> None:
        table = self._keeper.table
        if table is None or table.unsound is not None:
            return
        behind = [guest for guest in self.guests.values() if guest.viewer.seq != table.seq]
        clock = clock_of(table, self._node.clock()) if behind else {}
        for guest in behind:
            if table.about_seq > guest.viewer.seq and (why := self._unwelcome(table, guest)):
                self._show_out(guest, why)
            else:
                guest.outbox.put(guest.viewer.next_state(table, clock))

    def _unwelcome(self, table: Table, guest: Guest) -> Refusal | None:
        if guest.viewer.player_id is None:
            return None
        player = table.setup.find(guest.viewer.player_id)
        if player is None:
            said = [n["type"] for _, n in table.notices if n["player"] == guest.viewer.player_id]
            return Refusal("left" if "left" in said else "removed")
        if player.gone is not None:
            return Refusal(player.gone)
        if guest.announced and player.connection not in (None, guest.name):
            return Refusal("replaced")
        return None

    def _plan(self) -> None:
        table, now = self._keeper.table, self._node.clock()
        if table is None:
            self._wake_in(_RETRY_SECONDS if self.guests else None)
        elif self._news or self._correction(table, now) is not None:
            self._wake_in(0)
        elif due := self._next_due(table, now):
            self._wake_in(due.at - now)
        else:
            self._wake_in(None)

    def _next_due(self, table: Table, now: float) -> Due | None:
        due = next_due(table, now, self._asked) if self.guests else None
        if due is None or not self._node.store.shared or table.unsound is not None:
            return due
        leader = next((p.connection for p in table.setup.players if p.connection), None)
        return due if leader in self.guests else Due(due.at + _DEPUTY_SECONDS, due.what)

    def _wake_in(self, seconds: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        if seconds is not None and not self._node.closing:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(seconds, lambda: self._node.spawn(self.tick()))

    async def tick(self) -> None:
        """Does the one thing that is due, if any."""
        try:
            async with self._turn():
                if self._news:
                    self._news = False
                    await self._keeper.catch_up()
                    self._publish()
                await self._keeper.commit(self._do_what_is_due)
        except Refusal as refusal:
            self._asked.clear()
            if refusal.code in ("no_such_table", "table_damaged"):
                for guest in list(self.guests.values()):
                    self._show_out(guest, refusal)
            self._wake_in(_RETRY_SECONDS if self.guests else None)

    def _do_what_is_due(self, table: Table, now: float) -> Entry | None:
        if entry := self._put_right(table, now):
            return entry
        due = self._next_due(table, now)
        # Timers may fire a hair early.
        if due is None or due.at > now + 0.002:
            return None
        if not isinstance(due.what, BotTurn):
            return table.record(due.what(), now)
        turn = due.what
        assert table.play is not None
        view = table.play.game.view(turn.seat)
        self._asked = {other for other in self._asked if other.prompt == turn.prompt}
        if self._node.thinkers.searches_for(turn):
            self._asked.add(turn)
            self._node.spawn(self._search(turn, view))
            return None
        entry = self._land(table, now, turn, self._node.thinkers.at_once(turn, view))
        if entry is None:
            self._asked.add(turn)
        return entry

    def _land(
        self, table: Table, now: float, turn: BotTurn, move: Move | str | None
    ) -> Entry | None:
        entry = bot_moved(table, turn, move)
        return entry and table.record(entry, now)

    async def _search(self, turn: BotTurn, view: View) -> None:
        move = await self._node.thinkers.search(turn, view)
        async with self._turn():
            self._asked.discard(turn)
            with suppress(Refusal):
                await self._keeper.commit(lambda t, now: self._land(t, now, turn, move))
