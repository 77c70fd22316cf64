"""What `drawfour simulate` and `drawfour tournament` share."""

import argparse
import contextlib
import secrets
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from drawfour.cli._rule_flags import add_rule_flags
from drawfour.engine import quoted

BOTS = "random, easy, normal, hard, expert, or module:Class for your own"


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
def progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def saved(stem: str, record: str) -> Path | None:
    """Under the current folder, or else the temporary one, and never over another file."""
    spare = f"{stem}-{secrets.token_hex(3)}.jsonl"
    for path in Path(f"{stem}.jsonl"), Path(spare), Path(tempfile.gettempdir(), spare):
        with contextlib.suppress(OSError):
            path.parent.mkdir(exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                file.write(record)
            return path
    return None
