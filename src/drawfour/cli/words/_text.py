"""Counts, and users' text, as the terminal shows them."""

import re
import sys
import unicodedata

from drawfour import bidi

_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e")
_UNPAIRED_ISOLATE = re.compile(f"({bidi.ISOLATE.pattern})|[\u2066-\u2069]")


def plain(text: object) -> str:
    """One line of text that cannot move the cursor, change colors or reorder what follows."""
    return "".join(
        "?" if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _OVERRIDES else c
        for c in _UNPAIRED_ISOLATE.sub(lambda found: found[1] or "?", str(text))
    )


def plain_lines(text: object) -> str:
    return "\n".join(map(plain, str(text).split("\n")))


def written(text: object) -> str:
    """A name, or other words of a user's, fit to stand in a sentence."""
    line = bidi.bare(plain(text))
    # Windows' terminals have no use for the marks, and many of them draw a box for each.
    return line if sys.platform == "win32" else bidi.isolated(line)


def draws_blocks() -> bool:
    return "utf" in (sys.stdout.encoding or "").lower()


def counted(number: int, thing: str) -> str:
    plural = "es" if thing.endswith("s") else "s"
    return f"{number} {thing}{'' if number == 1 else plural}"
