"""The database: a log for each table, and transactions for whoever keeps SQL of their own.

`drawfour.store.postgres` is apart, since its driver is an extra, and so is
`drawfour.store.mirrored`, which only a browser uses.
"""

from drawfour.store._sqlite import SqliteStore, back_up
from drawfour.store._store import (
    PAGE_ROWS,
    ConflictError,
    Row,
    Sql,
    StartError,
    Store,
    StoreError,
    write_row,
)

__all__ = [
    "PAGE_ROWS", "ConflictError", "Row", "Sql", "SqliteStore", "StartError", "Store",
    "StoreError", "back_up", "write_row",
]  # fmt: skip
