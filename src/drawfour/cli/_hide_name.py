"""`drawfour hide-name`."""

import argparse

from drawfour.cli._arguments import Commands
from drawfour.cli._errors import UsageError
from drawfour.cli.words._text import written

_EXAMPLES = """The profile keeps its rating and awards. Others see no name on the leaderboard and in
replays, and "Player" at each table that it joins, whatever it calls itself later.

examples:
  drawfour hide-name "Rude Name"
  drawfour hide-name "Rude Name" --undo"""


def add_to(commands: Commands) -> None:
    about = "hide an abusive name, even while the server runs"
    parser = commands.add_parser("hide-name", help=about, description=about, epilog=_EXAMPLES)
    parser.add_argument("name", metavar="NAME", help="the whole name, in any letter case")
    parser.add_argument("--undo", action="store_true", help="show it again")
    parser.add_argument("--data", metavar="DIR", help="as for drawfour serve")
    parser.add_argument("--database", metavar="URL", help="as for drawfour serve")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    import asyncio

    from drawfour.cli._serve_flags import Flags
    from drawfour.engine import quoted
    from drawfour.protocol import one_line
    from drawfour.server import StartError, hide_name

    name = one_line(args.name)
    try:
        count = asyncio.run(hide_name(Flags(args).config(), name, hidden=not args.undo))
    except StartError as error:
        raise UsageError(str(error)) from None
    if not count:
        raise UsageError(f"No profile is called {quoted(name)}.")
    which = "1 profile" if count == 1 else f"{count} profiles"
    print(f"{'Showing' if args.undo else 'Hiding'} the name of {which} called {written(name)}.")
    return 0
