"""Keeps a table in memory in step with its stored log."""

import logging
from collections.abc import Callable

from drawfour import IllegalMove, RulesError
from drawfour.protocol import Refusal
from drawfour.table._venue import Venue
from drawfour.table.log._entries import Change, DamagedError
from drawfour.table.log._state import TableState

log = logging.getLogger("drawfour")

# Says what should change at this table at this time, if anything. It changes nothing itself.
Decide = Callable[[TableState, float], Change | None]

_MOST_TRIES = 10


class TableLog:
    """Not for use by two tasks at once. Whatever goes wrong, `table` is never ahead of the log."""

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
