"""Rules as people write them: a TOML file, or one option and its value."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from drawfour.engine._errors import RulesError
from drawfour.engine.rules._options import OPTIONS, Option
from drawfour.engine.rules._own_cards import TEXT_LENGTHS
from drawfour.engine.rules._rules import EDITION, RULEBOOK, Rules, find_option
from drawfour.engine.rules._toml import (
    UNREADABLE,
    bad_file,
    lines_naming,
    lines_of,
    on_line,
    parsed,
    word,
    written,
)

__all__ = ["MAX_BYTES", "UNREADABLE", "lines_of", "parse_rules_file", "put", "to_toml"]

MAX_BYTES = 64 * 1024
_WORDS_LENGTH = 120
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_OTHERS = {"edition", "rulebook", "blank_words"}
_CARD_KEYS = {
    "copies": "number", "points": "number", "reverse": "switch", "effect": "word", "dare": "word",
}  # fmt: skip

# An option's name, or cards, a symbol and one of its keys.
Path = tuple[str, ...]


def parse_rules_file(data: bytes | str) -> dict[str, Any]:
    """The file's options for `Rules.from_dict`, and beside them any `blank_words`.

    A `RulesError` has the `line` among its `params`, where there is one.
    """
    if len(data) > MAX_BYTES:
        raise bad_file("too_large", limit=MAX_BYTES // 1024)
    lines = lines_of(data)
    if not any(lines):
        # More likely a failed download than a wish for the usual rules.
        raise bad_file("empty")
    options: dict[str, Any] = {}
    seen: set[Path] = set()
    for path, value in _settings(parsed(lines)):
        try:
            _put(options, path, value)
        except RulesError as error:
            raise on_line(error, _line_of(path, lines)) from None
        if path in seen:
            named = lines_naming(path[-1], lines) or [1]
            first, last = _line_of(path, lines), named[-1]
            raise on_line(bad_file("repeated", text=path[-1][:60], first=first), last)
        seen.add(path)
    return options


def put(options: dict[str, Any], name: str, value: object) -> None:
    """Sets an option, or a key of a card as in cards.7.copies, from any usual spelling."""
    _put(options, tuple(map(word, name.split(".", 3))), value)


def to_toml(rules: Rules, blank_words: Sequence[str] = ()) -> str:
    """A rules file: the edition, the rulebook and all that differs from it."""
    options = rules.to_dict(full=False)
    cards = options.pop("cards", {})
    if any(blank_words):
        options["blank_words"] = list(blank_words)
    sections = {"": options} | {f"\n[cards.{symbol}]\n": keys for symbol, keys in cards.items()}
    return "".join(
        heading + "".join(f"{key} = {written(value)}\n" for key, value in keys.items())
        for heading, keys in sections.items()
    )


def _settings(tree: dict[str, Any], above: Path = ()) -> Iterator[tuple[Path, object]]:
    for name, value in tree.items():
        path = (*above, word(name))
        # To TOML, an option that is written below a card is that card's.
        if len(above) == 2 and path[-1].replace("-", "_") in (_OTHERS | OPTIONS.keys()) - {"cards"}:
            path = path[-1:]
        if path[0] == "cards" and len(path) < 3 and isinstance(value, dict) and value:
            yield from _settings(value, path)
        else:
            yield path, value


def _line_of(path: Path, lines: list[str]) -> int:
    line = 1
    for part in path:
        line = next((number for number in lines_naming(part, lines) if number >= line), line)
    return line


def _put(options: dict[str, Any], path: Path, value: object) -> None:
    items = value if isinstance(value, list) else [value]
    text = "".join(item for item in items if isinstance(item, str))
    if UNREADABLE in "".join(path) + text:
        raise bad_file("not_text")
    name = path[0].replace("-", "_")
    if name == "cards":
        _put_card(options.setdefault(name, {}), path[1:], value)
    elif name == "blank_words":
        options[name] = _blank_words(value)
    elif len(path) > 1 or any(isinstance(i, dict | list) for i in items) or text.count("[") > 1:
        raise bad_file("too_deep")
    elif text.count("[") != text.count("]"):
        raise bad_file("open_list")
    else:
        option = {"edition": EDITION, "rulebook": RULEBOOK}.get(name) or find_option(name)
        options[name] = _as_meant(option, value)
        option.checked(options[name])


def _put_card(cards: dict[str, Any], path: Path, value: object) -> None:
    """What a card may be depends on the edition, so that is for `Rules` to check."""
    if len(path) == 2 and not isinstance(value, dict | list):
        symbol, key = path
        is_text = key in TEXT_LENGTHS and type(value) is int and abs(value) < 10**99
        meant = str(value) if is_text else _plainly(_CARD_KEYS.get(key), value)
        cards.setdefault(symbol, {})[key] = meant
    elif len(path) == 1 and value == {}:
        cards.setdefault(path[0], {})
    elif not path and value in ({}, "", "none"):
        cards.clear()
    else:
        raise bad_file("not_a_card")


def _blank_words(value: object) -> list[str]:
    if isinstance(value, str):
        value = [w.strip() for w in value[1:-1].split(",")] if value.startswith("[") else [value]
    if not isinstance(value, list) or len(value) > OPTIONS["blanks"].high:
        raise bad_file("bad_words", limit=_WORDS_LENGTH)
    if not all(isinstance(words, str) and len(words) <= _WORDS_LENGTH for words in value):
        raise bad_file("bad_words", limit=_WORDS_LENGTH)
    return value


def _as_meant(option: Option, value: object) -> object:
    """What a value means for this option; or, for `checked` to refuse, the value itself."""
    if option.kind == "list":
        if isinstance(value, str):
            items = value.strip().removeprefix("[").removesuffix("]").split(",")
            value = [item for item in items if word(item) not in ("", "none")]
        return [_plainly("word", item) for item in value] if isinstance(value, list) else value
    if option.kind != "choice":
        return _plainly(option.kind, value)
    if "off" in option.values and _plainly("switch", value) is False:
        return "off"
    return meant if (meant := _plainly("word", value)) in option.values else value


def _plainly(kind: str | None, value: object) -> object:
    if not isinstance(value, str):
        return value
    if kind == "switch":
        return _SWITCHES.get(word(value), value)
    if kind == "number":
        return int(word(value)) if re.fullmatch(r"-?[0-9]{1,9}", word(value)) else value
    return word(value) if kind == "word" else value
