"""The `drawfour` command. Internal: its flags are public, its Python names are not.

Each command is a module with `add_flags(parser)` and `run(args)`, whose docstring is its help. They
import what they need inside `run`, so that `--help` starts at once.
"""

import argparse
import importlib
import inspect
import io
import os
import sys
from collections.abc import Sequence

from drawfour import RulesError, __version__
from drawfour.cli._arguments import Parser, UsageError
from drawfour.cli.words._text import plain_lines
from drawfour.engine import Ring

_COMMANDS = "serve play join simulate tournament replay rules backup hide-name"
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
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    for name in _COMMANDS.split():
        module = importlib.import_module(f"drawfour.cli._{name.replace('-', '_')}")
        about, _, examples = (module.__doc__ or "").rpartition("\n\n")
        summary = about.partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=about, epilog=examples)
        module.add_flags(command)
        command.set_defaults(run=module.run)
    parser.set_defaults(run=commands.choices["serve"].get_default("run"))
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
        print("drawfour:", plain_lines(error), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python's last flush must not fail on it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
