"""TOML as people save and type it. `tomllib` reads it, after the quotes that they leave out."""

import io
import json
import re
import tomllib
from typing import Any

from drawfour.engine._errors import RulesError, quoted

UNREADABLE = "\ufffd"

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


def lines_of(data: bytes | str) -> list[str]:
    """The lines, stripped, with `UNREADABLE` wherever the bytes were not text."""
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
    # Joined files have a byte-order mark in the middle, and DOS ends a file with Ctrl-Z.
    return [line.lstrip("\ufeff").strip() for line in io.StringIO(text.rstrip("\x1a"), None)]


def word(text: str) -> str:
    """The same for Hand Size, hand_size and "hand-size"."""
    return "-".join(
        text.translate(_STRAIGHT).strip().strip("\"'").lower().replace("_", " ").split()
    )


def bad_file(fault: str, **params: Any) -> RulesError:
    shown = {key: quoted(value) for key, value in params.items()}
    return RulesError("file", "bad_file", _FAULTS[fault].format(**shown), fault=fault, **params)


def on_line(error: RulesError, line: int) -> RulesError:
    message = f"Line {line}: {error}"
    return RulesError(error.option, error.reason, message, **error.params, line=line)


def lines_naming(name: str, lines: list[str]) -> list[int]:
    """tomllib does not say where a name stood."""
    wanted = word(name)
    names = (re.split("[=#]", line)[0] for line in lines)
    return [
        number
        for number, found in enumerate(names, start=1)
        if wanted in map(word, re.split(r"[][.]", found, maxsplit=4))
    ]


def parsed(lines: list[str]) -> dict[str, Any]:
    code = ["" if line.startswith("#") else _BARE_TEXT.sub(r'\1"\2"', line) for line in lines]
    for number, line in enumerate(code, start=1):
        if _DEEP_NAME.search(line):
            raise on_line(bad_file("too_deep"), number)
    text = "\n".join(code)
    try:
        return _if_toml(text) or tomllib.loads(_STATEMENT.sub(_with_quotes, text, _MOST_STATEMENTS))
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        number = int(found[1]) if found else len(lines)
        name = re.split("[]=]", lines[number - 1].lstrip("["))[0].rpartition(".")[2].strip()
        earlier = [line for line in lines_naming(name, lines) if line < number]
        if earlier and str(error).startswith("Cannot"):
            raise on_line(bad_file("repeated", text=name[:60], first=earlier[-1]), number) from None
        raise on_line(bad_file("not_a_setting", text=lines[number - 1][:60]), number) from None


def _if_toml(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        return None


def _with_quotes(statement: re.Match[str]) -> str:
    section, name, value = statement.groups()
    path = ".".join(written(word(part)) for part in (section or name).split(".", 3))
    if section:
        return f"[{path}]"
    value = value.strip()
    for spelling in value, value.translate(_STRAIGHT_DOUBLE), value.translate(_STRAIGHT):
        if not value or _if_toml(f"value = {spelling}"):
            return f"{path} = {spelling}"
    text = re.sub("#.*", "", value).strip().strip('"\u201c\u201d')
    return f"{path} = {written(text)}" + "\n" * value.count("\n")


def written(value: object) -> str:
    """A text, number, switch or list of them. JSON's are TOML's, but for surrogates and DEL."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
