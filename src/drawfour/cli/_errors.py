from collections.abc import Iterator
from contextlib import contextmanager


class UsageError(Exception):
    """Bad input: `main` prints the message on standard error and exits with status 2."""


@contextmanager
def reading(path: str) -> Iterator[None]:
    """Whatever is wrong with that file is told under its name."""
    try:
        yield
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError as error:
        raise UsageError(f"{path}: {error}") from None
