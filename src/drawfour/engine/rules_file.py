"""Rules as people write them: a TOML file, or one option and its value."""

import io
import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from typing import Any

from drawfour.engine._errors import RulesError, quoted
from drawfour.engine.rules._options import OPTIONS, Option
from drawfour.engine.rules._own_cards import TEXT_LENGTHS
from drawfour.engine.rules._rules import EDITION, RULEBOOK, Rules, find_option

MAX_BYTES = 64 * 1024
UNREADABLE = "\ufffd"
_WORDS_LENGTH = 120
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_OTHERS = {"edition", "rulebook", "blank_words"}
_CARD_KEYS = {
    "copies": "number", "points": "number", "reverse": "switch", "effect": "word", "dare": "word",
}  # fmt: skip

# An option's name, or cards, a symbol and one of its keys.
Path = tuple[str, ...]

_FAULTS = {
    "too_large": "A rules file can be at most {limit} KiB.",
    "empty": "The rules file is empty.",
    "not_text": "This is not text. Save the file as UTF-8.",
    "not_a_setting": "Write OPTION = VALUE, such as jump_in = true, not {text}.",
    "repeated": "{text} is already set on line {first}.",
    "open_list": "A list needs both its [ and its ].",
    "too_deep": "A rules file has no sections but [cards.NAME], and a value nests at most one level"
    " deep.",
    "not_a_card": "Write a card as [cards.NAME] with its keys below, or as cards.NAME.KEY = VALUE.",
    "bad_words": "blank_words must be a list of up to 3 texts, of up to {limit} characters each.",
}
_STRAIGHT_DOUBLE = str.maketrans("\u201c\u201d\u201e", '"""')
_STRAIGHT = _STRAIGHT_DOUBLE | str.maketrans("\u2018\u2019", "''")
# [SECTION], or NAME = VALUE, where only a list goes on over several lines.
_STATEMENT = re.compile(
    r"^\[([^][=\n]+)]|^([^=#\[\n]+)=([^\S\n]*+\[(?:#.*|[^][])*+].*|.*)", re.MULTILINE
)
_MOST_STATEMENTS = 500
# A card that is called +4 or 1.50 is not called 4 or 1.5.
_BARE_TEXT = re.compile(
    r"^((?:[^=#]*\.)?(?:name|words)\s*+=\s*+)([-+\d][\w.:+-]*+|true|false|inf|nan)(?=\s*+(?:#|$))",
    re.IGNORECASE,
)
# tomllib's work grows with the square of a name's parts.
_DEEP_NAME = re.compile(r"""(?:^\[*|[{,])(?:\s*(?:"(?:\\.|[^"\\])*"|'[^']*'|[\w-]+)\s*\.){64}""")


def parse_rules_file(data: bytes | str) -> dict[str, Any]:
    """The file's options for `Rules.from_dict`, and beside them any `blank_words`.

    A `RulesError` has the `line` among its `params`, where there is one.
    """
    if len(data) > MAX_BYTES:
        raise _bad_file("too_large", limit=MAX_BYTES // 1024)
    lines = lines_of(data)
    if not any(lines):
        # More likely a failed download than a wish for the usual rules.
        raise _bad_file("empty")
    options: dict[str, Any] = {}
    seen: set[Path] = set()
    for path, value in _settings(_parsed(lines)):
        try:
            _put(options, path, value)
        except RulesError as error:
            raise _on_line(error, _line_of(path, lines)) from None
        if path in seen:
            named = _lines_naming(path[-1], lines) or [1]
            first, last = _line_of(path, lines), named[-1]
            raise _on_line(_bad_file("repeated", text=path[-1][:60], first=first), last)
        seen.add(path)
    return options


def put(options: dict[str, Any], name: str, value: object) -> None:
    """Sets an option, or a key of a card as in cards.7.copies, from any usual spelling."""
    _put(options, tuple(map(_word, name.split(".", 3))), value)


def to_toml(rules: Rules, blank_words: Sequence[str] = ()) -> str:
    """A rules file: the edition, the rulebook and all that differs from it."""
    options = rules.to_dict(full=False)
    cards = options.pop("cards", {})
    if any(blank_words):
        options["blank_words"] = list(blank_words)
    sections = {"": options} | {f"\n[cards.{symbol}]\n": keys for symbol, keys in cards.items()}
    return "".join(
        heading + "".join(f"{key} = {_written(value)}\n" for key, value in keys.items())
        for heading, keys in sections.items()
    )


def _settings(tree: dict[str, Any], above: Path = ()) -> Iterator[tuple[Path, object]]:
    for name, value in tree.items():
        path = (*above, _word(name))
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
        line = next((number for number in _lines_naming(part, lines) if number >= line), line)
    return line


def _put(options: dict[str, Any], path: Path, value: object) -> None:
    items = value if isinstance(value, list) else [value]
    text = "".join(item for item in items if isinstance(item, str))
    if UNREADABLE in "".join(path) + text:
        raise _bad_file("not_text")
    name = path[0].replace("-", "_")
    if name == "cards":
        _put_card(options.setdefault(name, {}), path[1:], value)
    elif name == "blank_words":
        options[name] = _blank_words(value)
    elif len(path) > 1 or any(isinstance(i, dict | list) for i in items) or text.count("[") > 1:
        raise _bad_file("too_deep")
    elif text.count("[") != text.count("]"):
        raise _bad_file("open_list")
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
        raise _bad_file("not_a_card")


def _blank_words(value: object) -> list[str]:
    if isinstance(value, str):
        value = [w.strip() for w in value[1:-1].split(",")] if value.startswith("[") else [value]
    if not isinstance(value, list) or len(value) > OPTIONS["blanks"].high:
        raise _bad_file("bad_words", limit=_WORDS_LENGTH)
    if not all(isinstance(words, str) and len(words) <= _WORDS_LENGTH for words in value):
        raise _bad_file("bad_words", limit=_WORDS_LENGTH)
    return value


def _as_meant(option: Option, value: object) -> object:
    """What a value means for this option; or, for `checked` to refuse, the value itself."""
    if option.kind == "list":
        if isinstance(value, str):
            items = value.strip().removeprefix("[").removesuffix("]").split(",")
            value = [item for item in items if _word(item) not in ("", "none")]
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
        return _SWITCHES.get(_word(value), value)
    if kind == "number":
        return int(_word(value)) if re.fullmatch(r"-?[0-9]{1,9}", _word(value)) else value
    return _word(value) if kind == "word" else value


def lines_of(data: bytes | str) -> list[str]:
    """The lines, stripped, with `UNREADABLE` wherever the bytes were not text."""
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
    # Joined files have a byte-order mark in the middle, and DOS ends a file with Ctrl-Z.
    return [line.lstrip("\ufeff").strip() for line in io.StringIO(text.rstrip("\x1a"), None)]


def _word(text: str) -> str:
    """The same for Hand Size, hand_size and "hand-size"."""
    return "-".join(
        text.translate(_STRAIGHT).strip().strip("\"'").lower().replace("_", " ").split()
    )


def _bad_file(fault: str, **params: Any) -> RulesError:
    shown = {key: quoted(value) for key, value in params.items()}
    return RulesError("file", "bad_file", _FAULTS[fault].format(**shown), fault=fault, **params)


def _on_line(error: RulesError, line: int) -> RulesError:
    message = f"Line {line}: {error}"
    return RulesError(error.option, error.reason, message, **error.params, line=line)


def _lines_naming(name: str, lines: list[str]) -> list[int]:
    """tomllib does not say where a name stood."""
    wanted = _word(name)
    names = (re.split("[=#]", line)[0] for line in lines)
    return [
        number
        for number, found in enumerate(names, start=1)
        if wanted in map(_word, re.split(r"[][.]", found, maxsplit=4))
    ]


def _parsed(lines: list[str]) -> dict[str, Any]:
    """`tomllib` reads it, after the quotes that people leave out are put in."""
    code = ["" if line.startswith("#") else _BARE_TEXT.sub(r'\1"\2"', line) for line in lines]
    for number, line in enumerate(code, start=1):
        if _DEEP_NAME.search(line):
            raise _on_line(_bad_file("too_deep"), number)
    text = "\n".join(code)
    try:
        return _if_toml(text) or tomllib.loads(_STATEMENT.sub(_with_quotes, text, _MOST_STATEMENTS))
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        number = int(found[1]) if found else len(lines)
        name = re.split("[]=]", lines[number - 1].lstrip("["))[0].rpartition(".")[2].strip()
        earlier = [line for line in _lines_naming(name, lines) if line < number]
        if earlier and str(error).startswith("Cannot"):
            raise _on_line(
                _bad_file("repeated", text=name[:60], first=earlier[-1]), number
            ) from None
        raise _on_line(_bad_file("not_a_setting", text=lines[number - 1][:60]), number) from None


def _if_toml(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        return None


def _with_quotes(statement: re.Match[str]) -> str:
    section, name, value = statement.groups()
    path = ".".join(_written(_word(part)) for part in (section or name).split(".", 3))
    if section:
        return f"[{path}]"
    value = value.strip()
    for spelling in value, value.translate(_STRAIGHT_DOUBLE), value.translate(_STRAIGHT):
        if not value or _if_toml(f"value = {spelling}"):
            return f"{path} = {spelling}"
    text = re.sub("#.*", "", value).strip().strip('"\u201c\u201d')
    return f"{path} = {_written(text)}" + "\n" * value.count("\n")


def _written(value: object) -> str:
    """A text, number, switch or list of them. JSON's are TOML's, but for surrogates and DEL."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
