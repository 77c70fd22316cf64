"""Keeps a table in memory in step with its log in the store."""

import logging
from collections.abc import Callable

from drawfour import IllegalMove, RulesError
from drawfour.players import beside
from drawfour.protocol._refusal import Refusal
from drawfour.server._node import Node
from drawfour.store import PAGE_ROWS, ConflictError, Row, StoreError
from drawfour.table._entries import DamagedError, Entry, decode, encode
from drawfour.table._moving import Wait
from drawfour.table._table import Table

log = logging.getLogger("drawfour")

# Makes a change through `table.record`, or gives `None` when there is nothing to do.
Change = Callable[[Table, float], Entry | None]

_MOST_TRIES = 10


def row_for(table: Table, entry: Entry) -> Row:
    checkpoint, touch = entry.memory is not None, entry.setup is not None
    body, also = encode(entry), beside(table, entry) if touch else None
    return Row(table.code, table.seq, body, entry.at, entry.request, checkpoint, touch, also)


class Keeper:
    """Not for use by two tasks at once. Whatever goes wrong, `table` is never ahead of the log."""

    def __init__(self, node: Node, code: str) -> None:
        self._node = node
        self._code = code
        # `None` until it is read, and from a change until that change is on disk.
        self.table: Table | None = None

    async def current(self) -> Table:
        if self.table is None:
            await self._read(None)
        assert self.table is not None
        return self.table

    async def catch_up(self) -> Table:
        """Takes in what other processes have added."""
        if self.table is not None and self._node.store.shared:
            await self._read(self.table)
        return await self.current()

    async def _read(self, table: Table | None) -> None:
        more = True
        while more:
            table, more = await self._read_page(table)
        self.table = table

    async def _read_page(self, table: Table | None) -> tuple[Table, bool]:
        try:
            rows = await self._node.store.read(self._code, None if table is None else table.seq)
        except StoreError as error:
            log.error("A table cannot be read: %s", error)
            raise Refusal("not_saved") from None
        if table is None and not rows:
            raise Refusal("no_such_table")
        self.table = None
        try:
            entries = [(seq, decode(body)) for seq, body in rows]
            if table is None:
                table = Table.from_log(self._code, self._node.limits, entries)
            else:
                for seq, entry in entries:
                    table.follow(seq, entry)
        except DamagedError as error:
            log.error("Table %s is damaged: %s", self._code, error)
            raise Refusal("table_damaged") from None
        return table, len(rows) == PAGE_ROWS

    async def commit(self, change: Change) -> Entry | None:
        """Makes a change and stores it, starting over if another process got there first."""
        node = self._node
        for _ in range(_MOST_TRIES):
            table = await self.current()
            self.table = None
            now = node.clock()
            try:
                entry = change(table, now)
            except (IllegalMove, RulesError, Refusal, Wait) as error:
                self.table = table
                if isinstance(error, IllegalMove | RulesError):
                    raise Refusal.of(error) from None
                raise
            if entry is not None:
                try:
                    await node.store.append(row_for(table, entry))
                except ConflictError:
                    node.conflicts += 1
                    continue
                except StoreError as error:
                    node.failed_writes += 1
                    log.error("A change cannot be saved: %s", error)
                    break
                node.commit_seconds += max(node.clock() - now, 0.0)
                node.entries += 1
                node.moves += entry.step is not None
            self.table = table
            return entry
        raise Refusal("not_saved")
