"""`drawfour backup`."""

import argparse
import signal
from pathlib import Path

from drawfour.cli._arguments import Commands
from drawfour.cli._errors import UsageError

_EXAMPLES = """To restore, put the copy in an empty folder as drawfour.sqlite3 and serve it.

example:
  drawfour backup tonight.sqlite3"""


def add_to(commands: Commands) -> None:
    about = "copy the server's database, even while it runs"
    parser = commands.add_parser("backup", help=about, description=about, epilog=_EXAMPLES)
    parser.add_argument("file", type=Path, metavar="FILE", help="the copy to make")
    parser.add_argument("--data", metavar="DIR", help="as for drawfour serve")
    parser.add_argument("--database", metavar="URL", help="as for drawfour serve")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from drawfour.cli._serve_flags import Flags
    from drawfour.server import StartError, back_up

    # As with Ctrl-C, so that the unfinished copy is cleared away.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        path = back_up(Flags(args).config(), args.file)
    except StartError as error:
        raise UsageError(str(error)) from None
    print(f"Copied {path} to {args.file}.")
    return 0
