"""Files as editors and shells really save them."""

import codecs

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
UNREADABLE = "\ufffd"


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Our files begin with an ASCII character, which in UTF-16 has one zero byte.
    if data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def lines_of(data: bytes | str) -> list[str]:
    """The lines, stripped, with `UNREADABLE` wherever the bytes were not text."""
    text = data if isinstance(data, str) else data.decode(_encoding(data), "replace")
    # Windows doubles the CR of text that passes through it twice.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Joined files have a byte-order mark in the middle, and DOS ends a file with Ctrl-Z.
    return [line.lstrip("\ufeff").strip() for line in text.rstrip("\x1a").split("\n")]
