"""The `drawfour` command. Internal: its flags are public, its Python names are not.

Each command is a module with `add_to(commands)`, which sets `run(args) -> int` as a default. They
import what they need inside `run`, so that `--help` starts at once.
"""

import argparse
import inspect
import io
import os
import sys
from collections.abc import Sequence

from drawfour import RulesError, __version__
from drawfour.cli import (
    _backup,
    _hide_name,
    _join,
    _play,
    _replay,
    _rules,
    _serve,
    _simulate,
    _tournament,
)
from drawfour.cli._arguments import Parser
from drawfour.cli._errors import UsageError
from drawfour.cli.words._text import plain
from drawfour.engine import Ring

_COMMANDS = (_serve, _play, _join, _simulate, _tournament, _replay, _rules, _backup, _hide_name)
_EXAMPLES = """examples:
  drawfour                             play in the browser
  drawfour serve --lan                 let phones on your network join
  drawfour play --edition flip         play in the terminal
  drawfour rules --rulebook official   read the rules
  drawfour COMMAND --help              a command's flags and examples"""


def _parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="drawfour",
        description="Uno in your browser. With no command, opens the game.",
        epilog=_EXAMPLES,
    )
    build = "pure Python" if inspect.isfunction(Ring.after) else "compiled"
    version = f"drawfour {__version__} ({build})"
    parser.add_argument("--version", action="version", version=version)
    parser.set_defaults(run=_serve.run_default)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in _COMMANDS:
        command.add_to(commands)
    parser.command_names = commands.choices
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may have letters that this terminal's encoding lacks.
        sys.stdout.reconfigure(errors="replace")
    args = _parser().parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except (UsageError, RulesError) as error:
        print("drawfour:", "\n".join(map(plain, str(error).split("\n"))), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python's last flush must not fail on it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
