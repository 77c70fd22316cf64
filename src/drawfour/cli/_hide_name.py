"""Hide an abusive name, even while the server runs.

The profile keeps its rating and awards. Others see no name on the leaderboard and in
replays, and "Player" at each table that it joins, whatever it calls itself later.

examples:
  drawfour hide-name "Rude Name"
  drawfour hide-name "Rude Name" --undo
"""

import argparse

from drawfour.cli._arguments import UsageError
from drawfour.cli.words._text import counted, written


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the whole name, in any letter case")
    parser.add_argument("--undo", action="store_true", help="show it again")
    parser.add_argument("--data", metavar="DIR", help="as for drawfour serve")
    parser.add_argument("--database", metavar="URL", help="as for drawfour serve")


def run(args: argparse.Namespace) -> int:
    import asyncio

    from drawfour.cli._serve_flags import configured
    from drawfour.engine import quoted
    from drawfour.protocol import one_line
    from drawfour.server import hide_name

    name = one_line(args.name)
    with configured(args) as config:
        count = asyncio.run(hide_name(config, name, hidden=not args.undo))
    if not count:
        raise UsageError(f"No profile is called {quoted(name)}.")
    which = counted(count, "profile")
    print(f"{'Showing' if args.undo else 'Hiding'} the name of {which} called {written(name)}.")
    return 0
