"""Play rounds between bots, in every seating, and sum them up.

examples:
  drawfour simulate --bots hard,random --rounds 100000
  drawfour simulate --bots normal,normal,normal --set stacking=same
  drawfour simulate --bots my_bot.py,hard --rounds 2000 --json
"""

import argparse
from functools import partial

from drawfour.cli import _contests as contests
from drawfour.cli._contests import BOTS, bots_in, games, number


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--bots", required=True, metavar="NAME,NAME", help=f"one for each seat: {BOTS}")
    add("--rounds", type=games, default=1000, metavar="N", help="(default: 1000)")
    about = "cut a round off after this many turns (default: 5000)"
    add("--max-turns", type=number(1, 1_000_000), default=5000, metavar="N", help=about)
    contests.add_shared_flags(parser)


def run(args: argparse.Namespace) -> int:
    from drawfour.arena import simulate

    bots = list(bots_in(args.bots))
    return contests.hold(
        simulate, bots, args, partial(contests.of_simulation, most_turns=args.max_turns)
    )
