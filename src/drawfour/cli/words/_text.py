"""Counts, and users' text, as the terminal shows them."""

import unicodedata

_TURNS_TEXT_AROUND = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def plain(text: object) -> str:
    """One line of text that cannot move the cursor, change colors or reorder what follows."""
    return "".join(
        "?" if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _TURNS_TEXT_AROUND else c
        for c in str(text)
    )


def title(word: str) -> str:
    return word.replace("-", " ").title()


def counted(number: int, thing: str) -> str:
    plural = "es" if thing.endswith("s") else "s"
    return f"{number} {thing}{'' if number == 1 else plural}"
