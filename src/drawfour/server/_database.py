"""Where a server keeps its data, and what its routes and its operator do with that."""

import logging
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from drawfour import players, store
from drawfour.protocol import Refusal
from drawfour.server._config import Config
from drawfour.store import ConflictError, Sql, SqliteStore, StartError, Store, StoreError

log = logging.getLogger("drawfour")

P = ParamSpec("P")
T = TypeVar("T")

FILE_NAME = "drawfour.sqlite3"
_ADDRESS = "address.txt"
_STARTING_SECONDS = 10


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
    if (path := sqlite_path(config)) is not None:
        return SqliteStore(path)
    try:
        from drawfour.store.postgres import PostgresStore
    except ImportError:
        advice = "In a clone, run: pip install '.[postgres]'"
        raise StartError(f"PostgreSQL needs drawfour's postgres extra. {advice}") from None
    return PostgresStore(str(config.database))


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
    store.back_up(path, copy)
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


class AlreadyRunningError(StartError):
    def __init__(self, folder: Path, url: str | None) -> None:
        where = f" at {url}" if url else ""
        super().__init__(
            f"drawfour is already running{where}, with the data in {folder}."
            " Stop it, or choose another --data folder."
        )
        self.url = url


@contextmanager
def owning(folder: Path) -> Iterator[None]:
    """One process at a time. The system drops a dead one's lock, so a crash leaves no mess."""
    # Not at the top, since the site with no server loads this package too.
    import filelock

    lock = filelock.FileLock(folder / "lock")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(timeout=0)
    except filelock.Timeout:
        raise AlreadyRunningError(folder, _running_at(folder)) from None
    except OSError as error:
        raise StartError(f"The data folder {folder} cannot be used: {error.strerror}.") from None
    try:
        yield
    finally:
        (folder / _ADDRESS).unlink(missing_ok=True)
        lock.release()


def leave_address(folder: Path, url: str) -> None:
    # Only a convenience for the next `drawfour`, so a full disk does not stop this one.
    with suppress(OSError):
        (folder / _ADDRESS).write_text(url, encoding="utf-8")


def _running_at(folder: Path) -> str | None:
    """The owner's address, once it answers: it may have been started a moment ago."""
    import urllib.request

    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + _STARTING_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError, ValueError):
            url = (folder / _ADDRESS).read_text(encoding="utf-8")
            with direct.open(f"{url}/healthz", timeout=2) as reply:
                if b"drawfour" in reply.read(200):
                    return url
        time.sleep(0.1)
    return None
