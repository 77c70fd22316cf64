"""The data folder, which one process owns at a time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from drawfour.server._config import StartError

_ADDRESS = "address.txt"
_STARTING_SECONDS = 10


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
    """The system drops the lock when its process dies, so a crash leaves nothing to clean up."""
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
