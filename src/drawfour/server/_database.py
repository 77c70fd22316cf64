"""Which database a server uses, and what its routes and its operator do with it."""

import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from drawfour import players, store
from drawfour.protocol import Refusal
from drawfour.server._config import Config, StartError
from drawfour.store import ConflictError, Sql, SqliteStore, Store, StoreError, UnusableError

log = logging.getLogger("drawfour")

P = ParamSpec("P")
T = TypeVar("T")

FILE_NAME = "drawfour.sqlite3"


def sqlite_path(config: Config) -> Path | None:
    """`None` where the database is PostgreSQL."""
    url = config.database
    if url is None:
        return config.data / FILE_NAME
    if url.startswith(("postgresql://", "postgres://")):
        return None
    path = url.removeprefix("sqlite:///")
    if path in (url, ""):
        raise StartError("--database must look like postgresql://USER@HOST/NAME or sqlite:///FILE.")
    return Path(path)


def open_store(config: Config) -> Store:
    path = sqlite_path(config)
    try:
        return _postgres(str(config.database)) if path is None else SqliteStore(path)
    except UnusableError as error:
        raise StartError(str(error)) from None


def _postgres(url: str) -> Store:
    try:
        from drawfour.store.postgres import PostgresStore
    except ImportError:
        advice = "In a clone, run: pip install '.[postgres]'"
        raise StartError(f"PostgreSQL needs drawfour's postgres extra. {advice}") from None
    return PostgresStore(url)


async def transact(
    database: Store, work: Callable[Concatenate[Sql, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """A refusal does not roll the transaction back, as that would redo others' moves."""

    def result_or_refusal(sql: Sql) -> T | Refusal:
        try:
            return work(sql, *args, **kwargs)
        except Refusal as refusal:
            # Its traceback leads to the frame that will hold it, in a cycle.
            return refusal.with_traceback(None)

    try:
        result = await database.transact(result_or_refusal)
    except (StoreError, ConflictError) as error:
        log.error("Profiles cannot be read or saved: %s", error)
        raise Refusal("not_saved") from None
    if isinstance(result, Refusal):
        try:
            raise result
        finally:
            del result
    return result


def _existing(config: Config) -> Path | None:
    path = sqlite_path(config)
    try:
        if path is not None and path.stat() and not os.access(path, os.R_OK):
            raise PermissionError
    except PermissionError:
        advice = "Run this as the server's user, or with sudo."
        raise StartError(f"You may not read {path}. {advice}") from None
    except OSError:
        raise StartError(f"There is no database at {path}.") from None
    return path


def back_up(config: Config, copy: Path) -> Path:
    """Gives the file that was copied."""
    path = _existing(config)
    if path is None:
        raise StartError("PostgreSQL has its own safe backup: use pg_dump.")
    try:
        store.back_up(path, copy)
    except UnusableError as error:
        raise StartError(str(error)) from None
    return path


async def hide_name(config: Config, name: str, *, hidden: bool) -> int:
    """Says how many profiles have that name."""
    _existing(config)
    database = open_store(config)
    try:
        return await players.hide_name(database, name, hidden=hidden)
    except StoreError as error:
        raise StartError(str(error)) from None
    finally:
        await database.close()
