"""What the server asks of a database."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeVar

T = TypeVar("T")

# A log has no bound, and other tables wait while a page of one is taken in.
PAGE_ROWS = 200


class StoreError(Exception):
    """The database cannot be read or written just now."""


class StartError(Exception):
    """The database cannot be opened, or its server started. The message tells the operator why."""


class ConflictError(Exception):
    """That place in the log, or that unique key, is taken; or the table is gone."""


class Sql(Protocol):
    def __call__(self, statement: str, /, *values: object) -> list[Any]:
        """Runs a statement that both databases understand, with `?` for each value."""


class Row(NamedTuple):
    code: str
    seq: int
    body: bytes
    at: float
    # The player's message that it answers.
    request: str | None = None
    # Loading may begin here.
    checkpoint: bool = False
    # It shows that the table is in use, which puts off its expiry.
    touch: bool = False
    # More to write in the same transaction, so that it happens exactly as often as the row.
    also: Callable[[Sql], None] | None = None

    @property
    def plain(self) -> bool:
        """Whether writing it takes one statement, as nearly every move does."""
        return self.seq > 1 and not (self.checkpoint or self.touch or self.also)


def write_row(sql: Sql, row: Row) -> None:
    if row.seq == 1:
        sql("INSERT INTO tables VALUES (?, 1, ?)", row.code, row.at)
    sql("INSERT INTO entries VALUES (?, ?, ?, ?)", row.code, row.seq, row.request, row.body)
    if row.checkpoint:
        sql("UPDATE tables SET checkpoint = ?, used = ? WHERE code = ?", row.seq, row.at, row.code)
    elif row.touch:
        sql("UPDATE tables SET used = ? WHERE code = ?", row.at, row.code)
    if row.also is not None:
        row.also(sql)


class Store(ABC):
    # Whether other processes write to it too.
    shared = False

    async def select(self, statement: str, /, *values: object) -> list[Any]:
        return await self.transact(lambda sql: sql(statement, *values))

    @abstractmethod
    async def transact(self, work: Callable[[Sql], T]) -> T:
        """Runs `work` on another thread, as if alone, and returns once it is on disk.

        It may be run again after a rollback, so it must change nothing but the database.
        """

    @abstractmethod
    async def beat(self, node: str) -> set[str]:
        """Says that this process is alive, and gives all that are."""

    def listen(self, on_news: Callable[[str | None], None]) -> None:  # noqa: B027 - if `shared`
        """Asks to be told a table's code when another process may have added to it.

        `None` stands for any table, after a time in which news could have been missed.
        """

    @abstractmethod
    async def close(self) -> None: ...

    async def purge(self) -> None:  # noqa: B027 - only SQLite can be told to
        """Wipes what has been deleted from the database's own log."""

    async def append(self, row: Row) -> None:
        """Returns once the row is on disk. Row 1 makes the table."""
        await self.transact(lambda sql: write_row(sql, row))

    async def read(self, code: str, after: int | None = None) -> list[tuple[int, bytes]]:
        """A page of rows after that one, or from the last checkpoint. An unknown table has none."""
        rows = "SELECT seq, body FROM entries WHERE code = ? AND seq > {} ORDER BY seq LIMIT ?"
        if after is not None:
            return await self.select(rows.format("?"), code, after, PAGE_ROWS)
        checkpoint = "(SELECT checkpoint - 1 FROM tables WHERE code = ?)"
        return await self.select(rows.format(checkpoint), code, code, PAGE_ROWS)

    async def has_request(self, code: str, request: str) -> bool:
        found = "SELECT 1 FROM entries WHERE code = ? AND request = ? LIMIT 1"
        return bool(await self.select(found, code, request))

    async def count_tables(self) -> int:
        return int((await self.select("SELECT count(*) FROM tables"))[0][0])

    async def expire(self, before: float, most: int) -> int:
        """Deletes up to that many tables that were last used before then, and says how many."""
        old = await self.select("SELECT code FROM tables WHERE used < ? LIMIT ?", before, most)
        for (code,) in old:
            await self.drop(code)
        return len(old)

    async def drop(self, code: str) -> None:
        """Deletes a table: first, a page at a time, the rows that loading it does not need."""
        checkpoint = "(SELECT checkpoint FROM tables WHERE code = ?)"
        page = f"SELECT seq FROM entries WHERE code = ? AND seq < {checkpoint} LIMIT {PAGE_ROWS}"
        trim = f"DELETE FROM entries WHERE code = ? AND seq IN ({page}) RETURNING seq"
        while await self.transact(lambda sql: sql(trim, code, code, code)):
            pass
        await self.transact(lambda sql: sql("DELETE FROM tables WHERE code = ?", code))
