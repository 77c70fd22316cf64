"""Copy the server's database, even while it runs.

To restore, put the copy in an empty folder as drawfour.sqlite3 and serve it.

example:
  drawfour backup tonight.sqlite3
"""

import argparse
import signal
from pathlib import Path


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the copy to make")
    parser.add_argument("--data", metavar="DIR", help="as for drawfour serve")
    parser.add_argument("--database", metavar="URL", help="as for drawfour serve")


def run(args: argparse.Namespace) -> int:
    from drawfour.cli._serve_flags import configured
    from drawfour.server import back_up

    # As with Ctrl-C, so that the unfinished copy is cleared away.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with configured(args) as config:
        print(f"Copied {back_up(config, args.file)} to {args.file}.")
    return 0
