"""Names and chat as they are kept: any script and any emoji, on one line."""

import re
import unicodedata
from functools import lru_cache

from drawfour.protocol._refusal import Refusal

# Control characters could drive a terminal, and direction overrides could garble a line's rest.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff]")
# Marks that draw nothing: joiners and variation selectors.
_UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def one_line(text: str) -> str:
    return " ".join(_UNSAFE.sub("", " ".join(text.split())).split())


def _shows(text: str) -> bool:
    # Unassigned code points count: they are emoji newer than this Python.
    unseen = ("Cf", "Zs", "Mn", "Me")
    return any(unicodedata.category(c) not in unseen and c not in _BLANK_LETTERS for c in text)


def look_alike(name: str, other: str) -> bool:
    """Whether a reader could take one for the other, or they differ only in letter case."""
    one, two = _plain(name), _plain(other)
    return one.casefold() == two.casefold() or _as_latin(one) == _as_latin(two)


def _plain(text: str) -> str:
    text = _UNSEEN.sub("", text.translate(dict.fromkeys(map(ord, _BLANK_LETTERS), " ")))
    seen = "".join(c for c in text if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", seen).split())


def _as_latin(text: str) -> str:
    latin = (c if c.isascii() else _latin_twin(c) for c in unicodedata.normalize("NFD", text))
    return "".join(latin).replace("I", "l")


@lru_cache(maxsize=1024)
def _latin_twin(character: str) -> str:
    """By Unicode's list of confusable characters, which is too large to load for nothing."""
    from confusable_homoglyphs.confusables import is_confusable

    found = is_confusable(character) or []  # type: ignore[no-untyped-call]
    twins: list[str] = [twin["c"] for entry in found for twin in entry["homoglyphs"]]
    return next((twin for twin in twins if twin.isascii()), character)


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
