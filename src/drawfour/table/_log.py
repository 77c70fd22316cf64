"""Keeps a table in memory in step with its stored log."""

import logging
from collections.abc import Callable

from drawfour import IllegalMove, RulesError
from drawfour.protocol import Refusal
from drawfour.table._entries import Change, DamagedError, decode
from drawfour.table._state import TableState
from drawfour.table._venue import Venue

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
                    table.follow(seq, decode(body))
            except DamagedError as error:
                log.error("Table %s is damaged: %s", self._code, error)
                raise Refusal("table_damaged") from None
        self.table = table
        return table

    async def commit(self, decide: Decide, request: str | None = None) -> bool:
        """Makes a change and stores it, starting over if another venue got there first."""
        for _ in range(_MOST_TRIES):
            table, now = await self.current(), self._venue.clock()
            try:
                if (change := decide(table, now)) is None:
                    return False
                self.table = None
                recorded = table.record(change, now, request)
            except (IllegalMove, RulesError) as error:
                self.table = table
                raise Refusal.of(error) from None
            if await self._venue.append(recorded):
                self.table = table
                return True
        raise Refusal("not_saved")
