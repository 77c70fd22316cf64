"""`drawfour simulate`."""

import argparse
import contextlib
import json
import secrets
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from drawfour.cli._arguments import Commands
from drawfour.cli._errors import UsageError
from drawfour.cli._rule_flags import add_rule_flags, rules_from
from drawfour.engine import MAX_PLAYERS, MIN_PLAYERS, check_players, quoted

if TYPE_CHECKING:
    from drawfour.arena import Fault, Plan

_EXAMPLES = """examples:
  drawfour simulate --bots hard,random --rounds 100000
  drawfour simulate --bots normal,normal,normal --set stacking=same
  drawfour simulate --bots my_bot:MyBot,hard --rounds 2000 --json"""


def _number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with contextlib.suppress(ValueError):
            if low <= int(text) <= high:
                return int(text)
        message = f"must be a whole number from {low:,} to {high:,}, not {quoted(text)}."
        raise argparse.ArgumentTypeError(message)

    return read


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "simulate",
        help="play bots against each other",
        description="Plays single rounds between bots, with the seats rotated, and sums them up.",
        epilog=_EXAMPLES,
    )
    add = parser.add_argument
    add(
        "--bots",
        required=True,
        metavar="NAME,NAME",
        help="one for each seat: random, easy, normal, hard, expert, or module:Class for your own",
    )
    # A round's number takes 32 bits of its seed, and the run's seed 64.
    add("--rounds", type=_number(1, 2**32 - 1), default=1000, metavar="N", help="(default: 1000)")
    add("--seed", type=_number(0, 2**64 - 1), metavar="S", help="repeat a run (default: a new one)")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--workers", type=_number(1, 256), metavar="W", help="processes (default: one a core)")
    where("--cluster", metavar="ADDRESS", help="play on the workers of this Dask scheduler")
    add(
        "--max-turns",
        type=_number(1, 1_000_000),
        default=5000,
        metavar="N",
        help="cut a round off after this many turns (default: 5000)",
    )
    add("--json", action="store_true", help="print the results as JSON")
    add_rule_flags(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from drawfour import arena

    totals, interrupted, failure = arena.Totals(), False, None
    plan = _plan(args)
    batches = arena.run(plan, args.rounds, args.workers, args.cluster)
    try:
        with _progress(args.rounds) as advance, contextlib.closing(batches):
            for batch in batches:
                totals += batch
                advance(batch.rounds)
                if totals.fault is not None:
                    raise UsageError(_told(plan, totals.fault))
    except KeyboardInterrupt:
        interrupted = True
    except arena.SimulationError as error:
        if not totals.rounds:
            raise UsageError(str(error)) from None
        interrupted, failure = True, str(error)

    summary = arena.summarize(plan, totals, interrupted=interrupted)
    if args.json:
        print(json.dumps(summary, indent=2))
    else:
        block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
        print("\n".join(arena.lines(plan, summary, block)))
    if failure is not None:
        raise UsageError(failure)
    return 130 if interrupted else 0


def _plan(args: argparse.Namespace) -> "Plan":
    from drawfour.arena import Plan, SimulationError, maker_for

    rules = rules_from(args)
    bots = tuple(name.strip() for name in args.bots.split(","))
    try:
        with contextlib.redirect_stdout(sys.stderr):
            for name in bots:
                maker_for(name)
    except SimulationError as error:
        raise UsageError(str(error)) from None
    if not MIN_PLAYERS <= len(bots) <= MAX_PLAYERS:
        raise UsageError(
            f"--bots needs {MIN_PLAYERS} to {MAX_PLAYERS} names, one for each seat, such as"
            f" hard,random; it has {len(bots)}."
        )
    check_players(rules, len(bots))
    seed = secrets.randbits(32) if args.seed is None else args.seed
    return Plan(rules, bots, seed, args.max_turns)


@contextlib.contextmanager
def _progress(rounds: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=rounds)
        yield lambda done: bar.advance(task, done)


def _told(plan: "Plan", fault: "Fault") -> str:
    told = f"{fault.bot}, in seat {fault.seat} of round {fault.number + 1}, {fault.cause}.\n"
    told += fault.traceback
    path = _saved(f"fault-{plan.seed}-{fault.number + 1}", fault.record)
    if path is None:
        return f"{told}No record could be saved. --seed {plan.seed} plays the same rounds again."
    return (
        f"{told}The round so far is in {path}\n"
        f"Read it with `drawfour replay`. The bot's view is, with drawfour.record's Record:\n"
        f"  Record.load({str(path)!r}).resume().view({fault.seat})"
    )


def _saved(stem: str, record: str) -> Path | None:
    """In the current folder, or else the temporary one, and never over another file."""
    spare = f"{stem}-{secrets.token_hex(3)}.jsonl"
    for path in Path(f"{stem}.jsonl"), Path(spare), Path(tempfile.gettempdir(), spare):
        with contextlib.suppress(OSError), path.open("x", encoding="utf-8") as file:
            file.write(record)
            return path
    return None
