"""The flags that choose the rules, shared by the commands that need some."""

import argparse
from pathlib import Path

from drawfour import Rules
from drawfour.cli._arguments import UsageError, reading
from drawfour.cli.words._text import plain
from drawfour.engine import EDITION, OPTIONS, RULEBOOK, quoted
from drawfour.engine.rules_file import MAX_BYTES, parse_rules_file, put


def add_rule_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("rules")
    for option in EDITION, RULEBOOK:
        choices = f"{', '.join(option.values)} (default: {next(iter(option.values))})"
        group.add_argument(f"--{option.name}", metavar="NAME", help=choices)
    group.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="OPTION=VALUE",
        help="change an option or a card, as often as needed; `drawfour rules` lists them",
    )
    group.add_argument(
        "--rules-file", metavar="FILE.toml", help="read the rules from a file; flags win over it"
    )


def has_rule_flags(args: argparse.Namespace) -> bool:
    return bool(args.set) or (args.edition, args.rulebook, args.rules_file) != (None, None, None)


def rules_from(args: argparse.Namespace) -> Rules:
    return rule_set_from(args)[0]


def rule_set_from(args: argparse.Namespace) -> tuple[Rules, list[str]]:
    """The rules, and the words on the blank cards."""
    options = {}
    if args.rules_file is not None:
        with reading(args.rules_file), Path(args.rules_file).open("rb") as file:
            options = parse_rules_file(file.read(MAX_BYTES + 1))
    for text in args.set:
        name, equals, value = text.partition("=")
        if not equals:
            raise UsageError(f"--set takes OPTION=VALUE, such as jump_in=true, not {quoted(name)}.")
        put(options, name, value)
    for name in "edition", "rulebook":
        if getattr(args, name) is not None:
            put(options, name, getattr(args, name))
    blank_words = options.pop("blank_words", [])
    return Rules.from_dict(options), blank_words


def settings(rules: Rules) -> list[str]:
    """What differs from the rulebook, as `--set` takes it."""
    changes = rules.to_dict(full=False)
    return [text for name in changes if name in OPTIONS for text in spelled(name, changes[name])]


def spelled(name: str, value: object) -> list[str]:
    if isinstance(value, dict):
        return [text for key in value for text in spelled(f"{name}.{key}", value[key])]
    if isinstance(value, list):
        value = ",".join(value)
    return [plain(f"{name}={str(value).lower() if isinstance(value, bool) else value}")]
