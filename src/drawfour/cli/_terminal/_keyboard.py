"""Lines from standard input."""

import io
import sys

_LONGEST = 2000


def is_person() -> bool:
    """Whether somebody is typing, as against a pipe or a file."""
    return sys.stdin is not None and sys.stdin.isatty()


def read_line() -> str | None:
    """`None` at the end of input."""
    if sys.stdin is None:
        return None
    # Unbuffered, since Python cannot exit while a thread waits in a buffered read.
    with io.FileIO(sys.stdin.fileno(), closefd=False) as keys:
        line = rest = keys.readline(_LONGEST)
        while rest and not rest.endswith(b"\n"):
            rest = keys.readline(_LONGEST)
    return line.decode(sys.stdin.encoding, "replace").lstrip("\ufeff").strip() if line else None
