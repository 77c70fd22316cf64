"""What the server asks of a database."""

from collections.abc import Callable
from typing import NamedTuple, Protocol


class StoreError(Exception):
    """The database cannot be read or written just now."""


class UnusableError(Exception):
    """The database cannot be opened at all. The message tells its operator why."""


class ConflictError(Exception):
    """That place in the log is taken, or the table is gone: read it again."""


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


class Store(Protocol):
    # Whether other processes write to it too.
    shared: bool

    async def append(self, row: Row) -> None:
        """Returns once the row is on disk. Row 1 makes the table."""

    async def read(self, code: str, after: int | None = None) -> list[tuple[int, bytes]]:
        """The rows after that one, or from the last checkpoint on. An unknown table has none."""

    async def has_request(self, code: str, request: str) -> bool: ...

    async def count_tables(self) -> int: ...

    async def expire(self, before: float, most: int) -> int:
        """Deletes up to that many tables that were last used before then, and says how many."""

    async def beat(self, node: str) -> set[str]:
        """Says that this process is alive, and gives all that are."""

    def listen(self, on_news: Callable[[str | None], None]) -> None:
        """Asks to be told a table's code when another process may have added to it.

        `None` stands for any table, after a time in which news could have been missed.
        """

    async def close(self) -> None: ...
