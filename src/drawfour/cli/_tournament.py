"""Rank many bots, by playing every line-up on the same deals.

Each runs in a process of its own, and forfeits a game by a crash, a hang or an
illegal move. That is no sandbox: a bot's code can do all that you can, so run
only code that you trust.

examples:
  drawfour tournament easy normal hard
  drawfour tournament ada:Bot bo:Bot cleo:Bot hard --seats 3 --move-seconds 1
  drawfour tournament my_bot:MyBot hard --matches 50 --rulebook official --json
"""

import argparse
from collections.abc import Iterator
from typing import Any

from drawfour.cli._contests import BOTS, add_shared_flags, games, hold, number, saved
from drawfour.cli.words._reports import of_tournament
from drawfour.engine import MAX_PLAYERS, MIN_PLAYERS


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("bots", nargs="+", metavar="BOT", help=BOTS)
    length = parser.add_mutually_exclusive_group().add_argument
    length("--rounds", type=games, metavar="N", help="for each line-up (default: 200)")
    length("--matches", type=games, metavar="N", help="whole matches instead, for each line-up")
    seats = number(MIN_PLAYERS, MAX_PLAYERS)
    add("--seats", type=seats, default=2, metavar="K", help="at each table (default: 2)")
    add("--move-seconds", type=float, default=5.0, metavar="S", help="the limit (default: 5)")
    add_shared_flags(parser)


def run(args: argparse.Namespace) -> int:
    from drawfour.arena import tournament

    return hold(tournament, " ".join(args.bots).replace(",", " ").split(), args, _report)


def _report(results: dict[str, Any]) -> Iterator[str]:
    for forfeit in results["forfeits"]:
        path = saved(f"faults-{results['seed']}/game-{forfeit['game']}", forfeit["record"])
        forfeit["record"] = path and str(path)
    return of_tournament(results)
