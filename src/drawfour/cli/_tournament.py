"""`drawfour tournament`."""

import argparse
import json
from typing import Any

from drawfour.cli._arguments import Commands
from drawfour.cli._contests import BOTS, add_shared_flags, games, number, progress_bar, saved
from drawfour.cli._errors import UsageError
from drawfour.cli._rule_flags import rules_from
from drawfour.cli.words._reports import of_tournament
from drawfour.engine import MAX_PLAYERS, MIN_PLAYERS

_ABOUT = """Ranks bots by playing every line-up of them on the same deals. Each runs in a process of
its own, and forfeits a game by a crash, a hang or an illegal move. That is no sandbox: a
bot's code can do all that you can, so run only code that you trust."""
_EXAMPLES = """examples:
  drawfour tournament easy normal hard
  drawfour tournament ada:Bot bo:Bot cleo:Bot hard --seats 3 --move-seconds 1
  drawfour tournament my_bot:MyBot hard --matches 50 --rulebook official --json"""
_PASSED_ON = ("rounds", "matches", "seats", "move_seconds", "seed", "workers", "cluster")


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "tournament", help="rank many bots", description=_ABOUT, epilog=_EXAMPLES
    )
    add = parser.add_argument
    add("bots", nargs="+", metavar="BOT", help=BOTS)
    length = parser.add_mutually_exclusive_group().add_argument
    length("--rounds", type=games, metavar="N", help="for each line-up (default: 200)")
    length("--matches", type=games, metavar="N", help="whole matches instead, for each line-up")
    seats = number(MIN_PLAYERS, MAX_PLAYERS)
    add("--seats", type=seats, default=2, metavar="K", help="at each table (default: 2)")
    add("--move-seconds", type=float, default=5.0, metavar="S", help="the limit (default: 5)")
    add_shared_flags(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from drawfour.arena import SimulationError, tournament

    rules, bots = rules_from(args), " ".join(args.bots).replace(",", " ").split()
    given = {name: getattr(args, name) for name in _PASSED_ON}
    try:
        with progress_bar() as progress:
            results = tournament(bots, rules, progress=progress, **given)
    except SimulationError as error:
        if error.results and error.results["games"]:
            _show(error.results, args)
        raise UsageError(str(error)) from None
    _show(results, args)
    return 130 if results["interrupted"] else 0


def _show(results: dict[str, Any], args: argparse.Namespace) -> None:
    for forfeit in results["forfeits"]:
        path = saved(f"faults-{results['seed']}/game-{forfeit['game']}", forfeit["record"])
        forfeit["record"] = path and str(path)
    print(json.dumps(results, indent=2) if args.json else "\n".join(of_tournament(results)))
