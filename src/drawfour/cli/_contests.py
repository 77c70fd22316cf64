"""What `drawfour simulate` and `drawfour tournament` share, and their results for people."""

import argparse
import contextlib
import json
import os
import re
import secrets
import shlex
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from drawfour import Rules
from drawfour.cli._arguments import UsageError
from drawfour.cli._rule_flags import add_rule_flags, rules_from, settings
from drawfour.cli.words._text import draws_blocks, plain, written
from drawfour.engine import quoted

Results = dict[str, Any]
BOTS = "random, easy, normal, hard, expert, a .py file, a folder with a bot.py, or module:Class"
_BAR = 40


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


def _interval(rate: dict[str, Any]) -> str:
    return "{:.1%} to {:.1%}".format(*rate["ci95"])


def _rows(heading: str, labels: list[str], rates: list[dict[str, Any]]) -> Iterator[str]:
    width = max(len(label) for label in [heading, *labels])
    yield f"{heading:<{width}}  {'wins':>11}  {'rate':>6}  95% interval"
    for label, rate in zip(labels, rates, strict=True):
        figures = f"{rate['wins']:>11,}  {rate['win_rate']:>6.1%}  {_interval(rate)}"
        yield f"{label:<{width}}  {figures}"


def _lengths(turns: dict[str, Any]) -> Iterator[str]:
    interval = " ({:.1f} to {:.1f})".format(*turns["ci95"]) if turns["ci95"] else ""
    yield f"A round takes {turns['mean']:.1f} turns on average{interval}."
    yield (
        f"Half end within {turns['median']:,} and nine in ten within {turns['p90']:,};"
        f" the longest took {turns['max']:,}."
    )
    yield ""
    block = "█" if draws_blocks() else "#"
    counts = [bar["rounds"] for bar in turns["histogram"]]
    for bar in turns["histogram"]:
        span = f"{bar['from']}" if bar["from"] == bar["to"] else f"{bar['from']}-{bar['to']}"
        drawn = block * round(_BAR * bar["rounds"] / max(counts))
        yield f"{span:>9}  {bar['rounds'] / sum(counts):>6.1%}  {drawn}".rstrip()


def _heading(games: int, unit: str, results: dict[str, Any]) -> str:
    rules = Rules.from_dict(results["rules"])
    named = ", ".join([rules.edition, f"{rules.rulebook} rules", *settings(rules)])
    unit = {"rounds": "round", "matches": "match"}[unit] if games == 1 else unit
    return f"{games:,} {unit} of {named}; seed {results['seed']}."


def of_simulation(summary: dict[str, Any], most_turns: int) -> Iterator[str]:
    rounds, players = summary["rounds"], len(summary["bots"])
    yield _heading(rounds, "rounds", summary)
    if summary["interrupted"]:
        yield "Stopped early: these are the rounds that were finished."
    if not rounds:
        return
    if summary["cut_off"]:
        yield f"Cut off after {most_turns:,} turns, with no winner: {summary['cut_off']:,}."
    if summary["rules"]["teams"]:
        yield "Partners sit opposite each other, and a win counts for both."
    yield ""
    yield from _rows("bot", [bot["name"] for bot in summary["bots"]], summary["bots"])
    yield ""
    yield from _rows("seat", [str(seat) for seat in range(players)], summary["seats"])
    even = sum(seat["win_rate"] for seat in summary["seats"]) / players
    first = summary["seats"][0]
    edge, low, high = (100 * (rate - even) for rate in (first["win_rate"], *first["ci95"]))
    interval = f"{low:+.1f} to {high:+.1f}"
    yield f"First-seat advantage: {edge:+.1f} points over an even share ({interval})."
    if summary["turns"] is not None:
        yield ""
        yield from _lengths(summary["turns"])


def _columns(rows: list[list[str]]) -> Iterator[str]:
    """The first column is set to the left, and the others to the right."""
    from rich.cells import cell_len

    first, *widths = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    for label, *cells in rows:
        yield "  ".join([label + " " * (first - cell_len(label)), *map(str.rjust, cells, widths)])


def of_tournament(results: dict[str, Any], folders: dict[str, Path]) -> Iterator[str]:
    bots = results["bots"]
    yield _heading(results["games"], results["unit"], results)
    if results["interrupted"]:
        yield f"Stopped early: these are the {results['unit']} that were finished."
    places = [str(place) for place in range(1, len(bots) + 1)]
    ranking = [["    bot", "games", "wins", "rate", "95% interval", "faults", "CPU"]]
    beat = [["    beat", *places]]
    for n, bot in enumerate(bots):
        label, interval = f"{n + 1:>2}. {written(bot['name'])}", _interval(bot)
        figures = [f"{bot['games']:,}", f"{bot['wins']:,}", f"{bot['win_rate']:.1%}", interval]
        ranking.append([label, *figures, f"{bot['faults']:,}", f"{bot['cpu_seconds']:.1f} s"])
        beat.append([label, *("-" if m == n else f"{w:,}" for m, w in enumerate(bot["beat"]))])
    yield from ["", *_columns(ranking), "", *_columns(beat)]
    firsts = {forfeit["bot"]: forfeit for forfeit in reversed(results["forfeits"])}
    for forfeit in reversed(firsts.values()):
        who = f"{written(forfeit['bot'])}, in game {forfeit['game']}"
        yield f"\n{who}, {plain(forfeit['cause'][:300])}."
        yield from (f"  {plain(line)}" for line in forfeit["traceback"].splitlines()[-7:])
        path = forfeit["record"] and plain(shlex.quote(forfeit["record"]))
        yield f"  drawfour replay {path} --browser" if path else "  No record could be saved."
    for bot in results["not_loaded"]:
        yield f"\n{written(bot['name'])} cannot be loaded. {plain(bot['cause'][:400])}"
    yield from (f"\nThe {kind} are in {plain(folders[kind])}" for kind in sorted(folders))
