"""Rules as people write them: a flat TOML file, or one option and its value."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any

from drawfour.engine._errors import RulesError, quoted
from drawfour.engine._options import Option
from drawfour.engine._rules import EDITION, RULEBOOK, Rules, find_option
from drawfour.engine._text import UNREADABLE, lines_of

MAX_BYTES = 64 * 1024

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')


def parse_rules_file(data: bytes | str) -> dict[str, Any]:
    """The file's options, each checked on its own, for `Rules.from_dict`.

    A `RulesError` has the `line` among its `params`, where there is one.
    """
    if len(data) > MAX_BYTES:
        raise _bad_file(f"A rules file can be at most {MAX_BYTES // 1024} KiB.")
    lines = lines_of(data)
    if not any(lines):
        # More likely a failed download than a wish for the usual rules.
        raise _bad_file("The rules file is empty.")
    options: dict[str, Any] = {}
    first_set: dict[str, int] = {}
    for number, statement in _statements(lines):
        try:
            name, value = _read_statement(statement)
            if name in options:
                raise _bad_file(f"{name} is already set on line {first_set[name]}.")
        except RulesError as error:
            message = f"Line {number}: {error}"
            raise RulesError(
                error.option, error.reason, message, **error.params, line=number
            ) from None
        options[name] = value
        first_set[name] = number
    return options


def to_toml(rules: Rules) -> str:
    """A rules file: the edition, the rulebook and the options that differ from it."""
    return "".join(f"{k} = {json.dumps(v)}\n" for k, v in rules.to_dict(full=False).items())


def read_option(name: str, value: object) -> tuple[str, Any]:
    """An option's own name and checked value, from any usual spelling of them."""
    key = _word(name).replace("-", "_")
    option = {"edition": EDITION, "rulebook": RULEBOOK}.get(key) or find_option(key)
    value = _as_meant(option, value)
    option.checked(value)
    return option.name, value


def _bad_file(message: str) -> RulesError:
    return RulesError("file", "bad_file", message)


def _statements(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each statement with its first line's number. Only a list goes on over several lines."""
    # No name or value has a # in it, so one always starts a comment.
    code = enumerate((line.partition("#")[0].strip() for line in lines), start=1)
    for number, line in code:
        parts = [line]
        if "[" in line and "]" not in line:
            for _, more in code:
                parts.append(more)
                if "]" in more:
                    break
        if line:
            yield number, " ".join(parts).translate(_STRAIGHT_QUOTES)


def _read_statement(statement: str) -> tuple[str, Any]:
    if UNREADABLE in statement or "\0" in statement:
        raise _bad_file("This is not text. Save the file as UTF-8.")
    name, equals, text = (part.strip() for part in statement.partition("="))
    if name.startswith("["):
        raise _bad_file(f"A rules file has no sections: remove {quoted(name)}.")
    if not (name and equals and text):
        raise _bad_file(f"Write OPTION = VALUE, such as jump_in = true, not {quoted(statement)}.")
    if "{" in text or text.count("[") > 1:
        raise _bad_file("A value nests at most one level deep: a word, a number or a flat list.")
    if text.count("[") != text.count("]"):
        raise _bad_file("A list needs both its [ and its ].")
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except ValueError:
        # Not TOML, but often clear: flip without quotes, or True.
        value = text
    return read_option(name, value)


def _word(text: str) -> str:
    return "-".join(text.strip().strip("\"'").lower().replace("_", " ").split())


def _as_meant(option: Option, value: object) -> object:
    """What a value means for this option; or, for `checked` to refuse, the value itself."""
    if option.kind == "list":
        if isinstance(value, str):
            items = value.strip().removeprefix("[").removesuffix("]").split(",")
            value = [item for item in items if _word(item) not in ("", "none")]
        if isinstance(value, list):
            return [_word(item) if isinstance(item, str) else item for item in value]
    word = _word(str(value)) if isinstance(value, str | bool) else None
    if word is None:
        return value
    if option.kind == "switch":
        return _SWITCHES.get(word, value)
    if option.kind == "number":
        return int(word) if re.fullmatch(r"-?[0-9]{1,9}", word) else value
    if "off" in option.values and _SWITCHES.get(word) is False:
        return "off"
    return word if word in option.values else value
