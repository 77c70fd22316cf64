"""`drawfour simulate`."""

import argparse
import json
import sys
from typing import Any

from drawfour.cli._arguments import Commands
from drawfour.cli._contests import BOTS, add_shared_flags, games, number, progress_bar, saved
from drawfour.cli._errors import UsageError
from drawfour.cli._rule_flags import rules_from
from drawfour.cli.words._reports import of_simulation

_EXAMPLES = """examples:
  drawfour simulate --bots hard,random --rounds 100000
  drawfour simulate --bots normal,normal,normal --set stacking=same
  drawfour simulate --bots my_bot:MyBot,hard --rounds 2000 --json"""


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "simulate",
        help="play bots against each other",
        description="Plays single rounds between bots, in every seating, and sums them up.",
        epilog=_EXAMPLES,
    )
    add = parser.add_argument
    add("--bots", required=True, metavar="NAME,NAME", help=f"one for each seat: {BOTS}")
    add("--rounds", type=games, default=1000, metavar="N", help="(default: 1000)")
    add(
        "--max-turns",
        type=number(1, 1_000_000),
        default=5000,
        metavar="N",
        help="cut a round off after this many turns (default: 5000)",
    )
    add_shared_flags(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from drawfour.arena import SimulationError, simulate

    rules, bots = rules_from(args), [name.strip() for name in args.bots.split(",")]
    given = {
        name: getattr(args, name) for name in ["rounds", "seed", "workers", "cluster", "max_turns"]
    }
    try:
        with progress_bar() as progress:
            results = simulate(bots, rules, progress=progress, **given)
    except SimulationError as error:
        if error.fault and error.results:
            raise UsageError(f"{error}\n{_trace(error.fault, error.results['seed'])}") from None
        if error.results and error.results["rounds"]:
            _show(error.results, args)
        raise UsageError(str(error)) from None
    _show(results, args)
    return 130 if results["interrupted"] else 0


def _show(results: dict[str, Any], args: argparse.Namespace) -> None:
    if args.json:
        print(json.dumps(results, indent=2))
    else:
        block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
        print("\n".join(of_simulation(results, args.max_turns, block)))


def _trace(fault: dict[str, Any], seed: int) -> str:
    told, path = fault["traceback"], saved(f"fault-{seed}-{fault['game']}", fault["record"])
    if path is None:
        return f"{told}No record could be saved. --seed {seed} plays the same rounds again."
    return (
        f"{told}The round so far is in {path}\n"
        f"Read it with `drawfour replay`. The bot's view is, with drawfour.record's Record:\n"
        f"  Record.load({str(path)!r}).resume().view({fault['seat']})"
    )
