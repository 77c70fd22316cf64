"""The `drawfour` command. Internal: its flags are public, its Python names are not.

Each command is a module with `add_to(commands)`, which sets `run(args) -> int` as a default. They
import what they need inside `run`, so that `--help` starts at once.
"""

import argparse
import sys
from collections.abc import Sequence

from drawfour import RulesError, __version__
from drawfour.cli import _serve
from drawfour.cli._errors import UsageError

_COMMANDS = (_serve,)


def _build() -> str:
    from drawfour.engine import _turns

    return "pure Python" if _turns.__file__.endswith(".py") else "compiled"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="drawfour", description="Uno in your browser. With no command, opens the game."
    )
    version = f"drawfour {__version__} ({_build()})"
    parser.add_argument("--version", action="version", version=version)
    parser.set_defaults(run=_serve.run_default)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in _COMMANDS:
        command.add_to(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        status: int = args.run(args)
    except (UsageError, RulesError) as error:
        print(f"drawfour: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
