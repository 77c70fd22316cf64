"""Which database a server uses."""

from pathlib import Path

from drawfour.server._config import Config, StartError
from drawfour.store._sqlite import SqliteStore
from drawfour.store._store import Store, UnusableError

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
        from drawfour.store._postgres import PostgresStore
    except ImportError:
        advice = "In a clone, run: pip install '.[postgres]'"
        raise StartError(f"PostgreSQL needs drawfour's postgres extra. {advice}") from None
    return PostgresStore(url)
