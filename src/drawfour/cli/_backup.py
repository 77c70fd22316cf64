"""`drawfour backup`."""

import argparse
from pathlib import Path

from drawfour.cli._errors import UsageError

_EXAMPLES = """To restore, put the copy in an empty folder as drawfour.sqlite3 and serve it.

example:
  drawfour backup tonight.sqlite3"""


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = "copy the server's database, even while it runs"
    parser = commands.add_parser("backup", help=about, description=about, epilog=_EXAMPLES)
    parser.add_argument("file", type=Path, metavar="FILE", help="the copy to make")
    parser.add_argument("--data", metavar="DIR", help="as for drawfour serve")
    parser.add_argument("--database", metavar="URL", help="as for drawfour serve")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from drawfour.cli._serve_flags import Flags
    from drawfour.server._config import StartError
    from drawfour.server._database import sqlite_path
    from drawfour.store._sqlite_file import back_up
    from drawfour.store._store import UnusableError

    try:
        path = sqlite_path(Flags(args).config())
        if path is None:
            raise UsageError("PostgreSQL has its own safe backup: use pg_dump.")
        back_up(path, args.file)
    except (StartError, UnusableError) as error:
        raise UsageError(str(error)) from None
    print(f"Copied {path} to {args.file}.")
    return 0
