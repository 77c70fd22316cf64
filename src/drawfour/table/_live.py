"""A table at work: store, then acknowledge, then tell everyone, then say when to be woken."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from drawfour import IllegalMove, Move, RulesError
from drawfour.protocol import Refusal
from drawfour.protocol import messages as m
from drawfour.protocol.states import Phase
from drawfour.table._connections import Connection, Connections, Recipient
from drawfour.table._requests import answer, request_key
from drawfour.table._venue import Venue
from drawfour.table.clocks._timers import BotTurn, Due, bot_moved, next_due
from drawfour.table.log._entries import Change, DamagedError
from drawfour.table.log._setup import Member, Setup
from drawfour.table.log._state import REQUESTS_KEPT, TableState
from drawfour.table.rounds import _moves
from drawfour.table.seats import _people
from drawfour.table.seats._tokens import new_token

log = logging.getLogger("drawfour")

# Says what should change at this table at this time, if anything. It changes nothing itself.
Decide = Callable[[TableState, float], Change | None]

_MOST_TRIES = 10
_RETRY_SECONDS = 1.0
# Where a table is in several venues, all but one leave its timers this long to that one.
_DEPUTY_SECONDS = 1.0
# Timers may fire a hair early.
_SLACK = 0.002


class _Log:
    """Keeps `table` in step with the stored log, and never ahead of it. For one task at a time."""

    def __init__(self, venue: Venue, code: str) -> None:
        self._venue = venue
        self._code = code
        # `None` until it is read, and from a change until that change is stored.
        self.table: TableState | None = None
        # Bytes written that no client has been charged for.
        self.unpaid = 0

    async def current(self) -> TableState:
        return self.table or await self._read(None)

    async def catch_up(self) -> TableState:
        """Takes in what other venues have added."""
        return await (self._read(self.table) if self._venue.shared else self.current())

    async def _read(self, table: TableState | None) -> TableState:
        more = True
        while more or table is None:
            rows, more = await self._venue.read(self._code, table.seq if table else None)
            if table is None and not rows:
                raise Refusal("no_such_table")
            self.table, table = None, table or TableState(self._code, self._venue.limits)
            try:
                for seq, body in rows:
                    table.follow(seq, body)
            except DamagedError as error:
                log.error("Table %s is damaged: %s", self._code, error)
                raise Refusal("table_damaged") from None
        self.table = table
        return table

    async def commit(self, decide: Decide, request: str | None = None) -> int:
        """Makes a change and stores it, starting over if another venue got there first.

        Gives the bytes that it took, or 0 if there was nothing to change.
        """
        for _ in range(_MOST_TRIES):
            table, now = self.table or await self._read(None), self._venue.clock()
            try:
                lapse = table.after_sleep(self._venue.woke, now)
                if (change := lapse or decide(table, now)) is None:
                    return 0
                size = table.size
                if size >= table.limits.table_bytes:
                    raise Refusal("table_used_up")
                self.table = None
                recorded = table.record(change, now, None if lapse else request)
            except (IllegalMove, RulesError) as error:
                self.table = table
                raise Refusal.of(error) from None
            if await self._venue.append(recorded):
                self.table = table
                self.unpaid += table.size - size
                if lapse is None:
                    return table.size - size
        raise Refusal("not_saved")


class LiveTable:
    def __init__(self, venue: Venue, code: str) -> None:
        self.code = code
        self.connections = Connections(venue)
        self.used = venue.clock()
        self._venue = venue
        self._log = _Log(venue, code)
        self._lock = asyncio.Lock()
        self._asked: set[BotTurn] = set()
        self._waiting: list[tuple[Connection, m.Message, _moves.Wait]] = []
        self._news = False

    @property
    def idle(self) -> bool:
        return not self.connections and not self._lock.locked()

    async def __aenter__(self) -> None:
        """One thing at a time happens at a table, and each ends with everyone told."""
        await self._lock.acquire()

    async def __aexit__(self, *error: object) -> None:
        try:
            self.used = self._venue.clock()
            self._tell()
            self._venue.wake(self.tick, self._next_waking())
        finally:
            self._lock.release()

    async def open(self) -> None:
        """Refuses unless the table exists and can be read."""
        async with self._lock:
            await self._log.current()

    async def is_playing(self, profile: str) -> bool:
        """Whether that profile holds cards here, and has not given them up."""
        async with self:
            table = await self._log.catch_up()
            player = table.setup.of_profile(profile)
            return bool(player and table.play and table.play.is_in(player.id))

    async def setup(self) -> Setup:
        async with self:
            return (await self._log.catch_up()).setup

    async def phase(self) -> Phase:
        async with self:
            return (await self._log.catch_up()).phase

    async def join(self, asked: m.NewSeat, member: Member | None = None) -> tuple[int | None, str]:
        token = new_token()
        async with self:
            await self._log.catch_up()
            await self._commit(partial(_people.join, asked, token, member))
            table = await self._log.current()
            return None if table.play else len(table.setup.players) - 1, token

    async def change(self, decide: Decide) -> int | None:
        """A change that no player asks for over a connection. Gives its `seq`, if it made one."""
        async with self:
            await self._log.catch_up()
            await self._record_presence()
            return (await self._log.current()).seq if await self._commit(decide) else None

    async def connect(
        self, token: str | None, recipient: Recipient, hello: m.Hello | None = None
    ) -> Connection:
        async with self:
            table = await self._log.catch_up()
            connection = self.connections.add(table.setup, token, recipient, hello or m.Hello())
            try:
                # With a full disk the table can still be seen. The timer will try again.
                with suppress(Refusal):
                    await self._record_presence()
            except BaseException:
                self.connections.remove(connection)
                raise
            return connection

    def disconnect(self, connection: Connection) -> None:
        self.used = self._venue.clock()
        if self.connections.remove(connection) and connection.viewer.player_id is not None:
            self._venue.wake(self.tick, self.used)

    def notice_news(self) -> None:
        """Another venue may have added to the log, or died."""
        self._news = True
        self._venue.wake(self.tick, self._venue.clock())

    def take_bill(self) -> int:
        """The bytes stored since this was last asked, for bots' moves too."""
        unpaid, self._log.unpaid = self._log.unpaid, 0
        return unpaid

    async def handle(self, sender: Connection, message: m.Message) -> int:
        """Answers a message, and says how many bytes it took to store."""
        async with self:
            return await self._answer(sender, message)

    async def _answer(self, sender: Connection, message: m.Message) -> int:
        put, key, stored = sender.recipient.put, request_key(sender, message), 0
        try:
            if sender.token is None:
                raise Refusal("host_only" if isinstance(message, m.HostMessage) else "not_seated")
            if sender.name not in self.connections:
                raise Refusal("replaced")
            if isinstance(message, m.Hint):
                table = await self._log.current()
                player = sender.player(table.setup, message.by)
                put(_moves.hint(table, player, message, self._venue.clock()))
                return 0
            if isinstance(message, m.Show):
                sender.player((await self._log.current()).setup, message.player)
                sender.viewer.show(message.player)
            # A move names its prompt, so one that is sent again is refused, and looked up then.
            elif isinstance(message, m.Move) or not await self._done_long_ago(key):
                if not sender.announced:
                    # Or it would act as part of the device that its people were on before.
                    await self._record_presence()
                stored = await self._commit(partial(answer, sender, message, key), key)
        except _moves.Wait as wait:
            # Its traceback would lead back to this table, in a cycle.
            self._waiting.append((sender, message, wait.with_traceback(None)))
            return 0
        except Refusal as refusal:
            if not await self._done_after_all(key, refusal):
                put(refusal.as_message(message.id))
                return 0
        if message.id is not None:
            put({"type": "ack", "id": message.id})
        return stored

    async def _done_long_ago(self, key: str | None) -> bool:
        """Whether the log has this request, although the table's memory no longer does."""
        if key is None or len((await self._log.current()).requests) < REQUESTS_KEPT:
            return False
        return await self._venue.has_request(self.code, key)

    async def _done_after_all(self, key: str | None, refusal: Refusal) -> bool:
        with suppress(Refusal):
            if key is not None and refusal.code == "not_saved":
                # The write may have failed only in its reply.
                return await self._venue.has_request(self.code, key)
            return await self._done_long_ago(key)
        return False

    async def _commit(self, decide: Decide, request: str | None = None) -> int:
        try:
            return await self._log.commit(decide, request)
        except Refusal as refusal:
            if refusal.code == "not_saved":
                self._asked.clear()
                with suppress(Refusal):
                    await self._log.current()
            raise

    async def _record_presence(self) -> None:
        while await self._commit(self.connections.presence):
            pass

    def _tell(self) -> None:
        table = self._log.table
        if table is not None and table.unsound is None:
            self.connections.tell(table, self._venue.clock())

    def _next_waking(self) -> float | None:
        table, now = self._log.table, self._venue.clock()
        if table is None:
            return now + _RETRY_SECONDS if self.connections else None
        if self._news or self.connections.presence(table, now) is not None:
            return now
        due = self._next_due(table, now)
        first = None if due is None else due.at
        for *_, wait in self._waiting:
            at = wait.until if wait.seq == table.seq else now
            first = at if first is None else min(first, at)
        return first

    def _next_due(self, table: TableState, now: float) -> Due | None:
        due = next_due(table, now, self._asked) if self.connections else None
        if due is None or not self._venue.shared or table.unsound is not None:
            return due
        leader = next((p.connection for p in table.setup.players if p.connection), None)
        return due if leader in self.connections else Due(due.at + _DEPUTY_SECONDS, due.what)

    async def tick(self) -> None:
        """Does the one thing that is due, if any."""
        try:
            async with self:
                if self._news:
                    self._news = False
                    await self._log.catch_up()
                    self._tell()
                waiting, self._waiting = self._waiting, []
                for sender, message, _ in waiting:
                    await self._answer(sender, message)
                    self._tell()
                await self._commit(self._what_is_due)
        except Refusal as refusal:
            if refusal.code in ("no_such_table", "table_damaged"):
                self.connections.end_all(refusal)
            # What was due is due still, so without this pause it would be tried without end.
            self._news = self._venue.shared
            again = self._venue.clock() + _RETRY_SECONDS
            self._venue.wake(self.tick, again if refusal.code == "not_saved" else None)

    def _what_is_due(self, table: TableState, now: float) -> Change | None:
        if entry := self.connections.presence(table, now):
            return entry
        due = self._next_due(table, now)
        if due is None or due.at > now + _SLACK:
            return None
        if not isinstance(due.what, BotTurn):
            return due.what()
        turn = due.what
        assert table.play is not None
        view = table.play.game.view(turn.seat)
        self._asked = {other for other in self._asked if other.prompt == turn.prompt}
        if turn.searches and not table.skipping:
            self._venue.search(turn, view, partial(self._searched, turn))
        elif action := bot_moved(table, turn, turn.choose_quickly(view)):
            return action
        self._asked.add(turn)
        return None

    async def _searched(self, turn: BotTurn, move: Move | str | None) -> None:
        async with self:
            self._asked.discard(turn)
            with suppress(Refusal):
                await self._commit(lambda table, now: bot_moved(table, turn, move))
