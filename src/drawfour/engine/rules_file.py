"""Rules as people write them: a flat TOML file, or one option and its value."""

import io
import json
import re
import tomllib
from typing import Any

from drawfour.engine._errors import RulesError, quoted
from drawfour.engine._options import Option
from drawfour.engine._rules import EDITION, RULEBOOK, Rules, find_option

MAX_BYTES = 64 * 1024
UNREADABLE = "\ufffd"

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')
# NAME = VALUE, where only a list goes on over several lines.
_SETTING = re.compile(r"^([^=#\[\n]+)=([^\S\n]*+\[(?:#.*|[^][])*+].*|.*)", re.MULTILINE)
_MOST_SETTINGS = 500
# tomllib's work grows with the square of a name's parts.
_DEEP_NAME = re.compile(r"""(?:^\[*|[{,])(?:\s*(?:"(?:\\.|[^"\\])*"|'[^']*'|[\w-]+)\s*\.){64}""")
_TOO_DEEP = "A rules file has no sections, and a value nests at most one level deep."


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
    for name, value in _parsed(lines).items():
        try:
            _check_shape(name, value)
            name, value = read_option(name, value)
        except RulesError as error:
            raise _on_line(error, *_lines_setting(name, lines)[:1]) from None
        if name in options:
            raise _misread(lines, _lines_setting(name, lines)[-1])
        options[name] = value
    return options


def lines_of(data: bytes | str) -> list[str]:
    """The lines, stripped, with `UNREADABLE` wherever the bytes were not text."""
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
    # Joined files have a byte-order mark in the middle, and DOS ends a file with Ctrl-Z.
    return [line.lstrip("\ufeff").strip() for line in io.StringIO(text.rstrip("\x1a"), None)]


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


def _on_line(error: RulesError, line: int = 1) -> RulesError:
    return RulesError(
        error.option, error.reason, f"Line {line}: {error}", **error.params, line=line
    )


def _parsed(lines: list[str]) -> dict[str, Any]:
    for number, line in enumerate(lines, start=1):
        if not line.startswith("#") and _DEEP_NAME.search(line):
            raise _on_line(_bad_file(_TOO_DEEP), number)
    text = "\n".join("" if line.startswith("#") else line for line in lines)
    try:
        return _toml(text) or tomllib.loads(_SETTING.sub(_with_quotes, text, _MOST_SETTINGS))
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        raise _misread(lines, int(found[1]) if found else len(lines)) from None


def _toml(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        return None


def _with_quotes(setting: re.Match[str]) -> str:
    """The setting with the quotes that TOML wants and people leave out, as in Edition = Flip."""
    name, value = setting[1], setting[2].strip().translate(_STRAIGHT_QUOTES)
    if value and not _toml(f"value = {value}"):
        value = json.dumps(re.sub("#.*", "", value).strip()) + "\n" * value.count("\n")
    return f"{json.dumps(_word(name))} = {value}"


def _check_shape(name: str, value: object) -> None:
    items = value if isinstance(value, list) else [value]
    text = "".join(item for item in items if isinstance(item, str))
    if UNREADABLE in name + text:
        raise _bad_file("This is not text. Save the file as UTF-8.")
    if any(isinstance(item, dict | list) for item in items) or text.count("[") > 1:
        raise _bad_file(_TOO_DEEP)
    if text.count("[") != text.count("]"):
        raise _bad_file("A list needs both its [ and its ].")


def _lines_setting(name: str, lines: list[str]) -> list[int]:
    wanted, names = _word(name), (re.split("[=.\\]]", line.lstrip("["))[0] for line in lines)
    return [number for number, found in enumerate(names, start=1) if _word(found) == wanted]


def _misread(lines: list[str], number: int) -> RulesError:
    line = lines[number - 1]
    name = line.partition("=")[0].strip()
    message = f"Write OPTION = VALUE, such as jump_in = true, not {quoted(line)}."
    if "=" in line and (first := min(_lines_setting(name, lines), default=number)) < number:
        message = f"{quoted(name)} is already set on line {first}."
    return _on_line(_bad_file(message), number)


def _word(text: str) -> str:
    text = text.translate(_STRAIGHT_QUOTES).strip().strip("\"'")
    return "-".join(text.lower().replace("_", " ").split())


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
