"""The results of simulations and tournaments, for people."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from drawfour import Rules
from drawfour.cli._rule_flags import settings
from drawfour.cli.words._text import draws_blocks, plain, written

_BAR = 40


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
