"""Names and chat as they are kept: any script and any emoji, on one line."""

import re
import unicodedata

from drawfour.protocol._refusal import Refusal

# Control characters could drive a terminal, and direction overrides could garble a line's rest.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def one_line(text: str) -> str:
    return " ".join(_UNSAFE.sub("", " ".join(text.split())).split())


def _shows(text: str) -> bool:
    # Unassigned code points count: they are emoji newer than this Python.
    unseen = ("Cf", "Zs", "Mn", "Me")
    return any(unicodedata.category(c) not in unseen and c not in _BLANK_LETTERS for c in text)


def checked_name(name: str, limit: int) -> str:
    return _checked(name, limit, "bad_name", "A name")


def checked_words(text: str, limit: int) -> str:
    return _checked(text, limit, "bad_text", "A message")


def _checked(text: str, limit: int, code: str, what: str) -> str:
    text = one_line(text)
    if not _shows(text):
        raise Refusal(code, limit=limit)
    if len(text) > limit:
        raise Refusal(code, f"{what} can have at most {limit} characters.", limit=limit)
    return text
