"""What `drawfour simulate` and `drawfour tournament` share."""

import argparse
import contextlib
import json
import os
import re
import secrets
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from drawfour.cli._errors import UsageError
from drawfour.cli._rule_flags import add_rule_flags, rules_from
from drawfour.engine import quoted

Results = dict[str, Any]
BOTS = "random, easy, normal, hard, expert, a .py file, a folder with a bot.py, or module:Class"


def bots_in(text: str) -> Iterator[str]:
    """Commas and spaces part them, but not within the name of a file or folder."""
    parts = text.split(",")
    while parts:
        heads = ((n, ",".join(parts[:n]).strip()) for n in range(len(parts), 0, -1))
        paths = ((n, [head]) for n, head in heads if os.access(re.sub(r":\w+$", "", head), os.F_OK))
        is_path = re.search(r"[/\\]|\.py\b", parts[0])
        used, names = next(paths, (1, [parts[0].strip()] if is_path else parts[0].split() or [""]))
        yield from names
        del parts[:used]


def number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        with contextlib.suppress(ValueError):
            if low <= int(text) <= high:
                return int(text)
        message = f"must be a whole number from {low:,} to {high:,}, not {quoted(text)}."
        raise argparse.ArgumentTypeError(message)

    return read


games = number(1, 2**32 - 1)


def add_shared_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=number(0, 2**64 - 1), metavar="S", help="repeat a run (default: a new one)")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--workers", type=number(0, 256), metavar="W", help="games at once (default: one a core)")
    where("--cluster", metavar="ADDRESS", help="play on the workers of this Dask scheduler")
    add("--json", action="store_true", help="print the results as JSON")
    add_rule_flags(parser)


@contextlib.contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def hold(
    contest: Callable[..., Results],
    bots: list[str],
    args: argparse.Namespace,
    report: Callable[[Results], Iterator[str]],
) -> int:
    """Each flag goes to the contest's keyword of that name."""
    from drawfour.arena import SimulationError

    def show(results: Results) -> None:
        lines = report(results)
        print(json.dumps(results, indent=2) if args.json else "\n".join(lines))

    given = {key: getattr(args, key) for key in vars(args).keys() & (contest.__kwdefaults__ or ())}
    try:
        with _progress_bar() if sys.stderr.isatty() else contextlib.nullcontext() as progress:
            results = contest(bots, rules_from(args), progress=progress, **given)
    except SimulationError as error:
        if error.fault and error.results:
            raise UsageError(f"{error}\n{_trace(error.fault, error.results['seed'])}") from None
        if error.results and (error.results.get("games") or error.results.get("rounds")):
            show(error.results)
        raise UsageError(str(error)) from None
    show(results)
    return 130 if results["interrupted"] else 0


def saved(stem: str, record: str) -> Path | None:
    """Under the current folder, or else the temporary one, and never over another file."""
    spare = f"{stem}-{secrets.token_hex(3)}.jsonl"
    for path in Path(f"{stem}.jsonl"), Path(spare), Path(tempfile.gettempdir(), spare):
        with contextlib.suppress(OSError), path.open("x", encoding="utf-8") as file:
            file.write(record)
            return path
    return None


def _trace(fault: dict[str, Any], seed: int) -> str:
    told, path = fault["traceback"], saved(f"fault-{seed}-{fault['game']}", fault["record"])
    if path is None:
        return f"{told}No record could be saved. --seed {seed} plays the same rounds again."
    return (
        f"{told}The round so far is in {path}\n"
        f"Read it with `drawfour replay`. The bot's view is, with drawfour.record's Record:\n"
        f"  Record.load({str(path)!r}).resume().view({fault['seat']})"
    )
