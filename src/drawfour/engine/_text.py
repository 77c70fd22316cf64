"""Files as editors and shells really save them."""

import io
import json

UNREADABLE = "\ufffd"


def lines_of(data: bytes | str) -> list[str]:
    """The lines, stripped, with `UNREADABLE` wherever the bytes were not text."""
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
    # Joined files have a byte-order mark in the middle, and DOS ends a file with Ctrl-Z.
    return [line.lstrip("\ufeff").strip() for line in io.StringIO(text.rstrip("\x1a"), None)]
