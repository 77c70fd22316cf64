"""A simulation's summary, for people."""

from collections.abc import Iterator
from typing import Any

from drawfour.arena._plan import Plan

_BAR = 40


def _rows(heading: str, labels: list[str], rates: list[dict[str, Any]]) -> Iterator[str]:
    width = max(len(label) for label in [heading, *labels])
    yield f"{heading:<{width}}  {'wins':>11}  {'rate':>6}  95% interval"
    for label, rate in zip(labels, rates, strict=True):
        low, high = rate["ci95"]
        figures = f"{rate['wins']:>11,}  {rate['win_rate']:>6.1%}  {low:.1%} to {high:.1%}"
        yield f"{label:<{width}}  {figures}"


def _lengths(turns: dict[str, Any], block: str) -> Iterator[str]:
    interval = " ({:.1f} to {:.1f})".format(*turns["ci95"]) if turns["ci95"] else ""
    yield f"A round takes {turns['mean']:.1f} turns on average{interval}."
    yield (
        f"Half end within {turns['median']:,} and nine in ten within {turns['p90']:,};"
        f" the longest took {turns['max']:,}."
    )
    yield ""
    counts = [bar["rounds"] for bar in turns["histogram"]]
    for bar in turns["histogram"]:
        span = f"{bar['from']}" if bar["from"] == bar["to"] else f"{bar['from']}-{bar['to']}"
        drawn = block * round(_BAR * bar["rounds"] / max(counts))
        yield f"{span:>9}  {bar['rounds'] / sum(counts):>6.1%}  {drawn}".rstrip()


def lines(plan: Plan, summary: dict[str, Any], block: str) -> Iterator[str]:
    """`block` is the character that the histogram is drawn with."""
    rules = plan.rules.to_dict(full=False)
    named = [rules.pop("edition"), f"{rules.pop('rulebook')} rules"]
    for option, value in rules.items():
        named.append(f"{option}={','.join(value) if type(value) is list else str(value).lower()}")
    rounds, players = summary["rounds"], len(plan.bots)
    yield f"{rounds:,} round{'' if rounds == 1 else 's'} of {', '.join(named)}; seed {plan.seed}."
    if summary["interrupted"]:
        yield "Stopped early: these are the rounds that were finished."
    if not rounds:
        return
    if summary["cut_off"]:
        yield f"Cut off after {plan.most_turns:,} turns, with no winner: {summary['cut_off']:,}."
    if plan.rules.teams:
        yield "Partners sit opposite each other, and a win counts for both."
    yield ""
    yield from _rows("bot", list(plan.bots), summary["bots"])
    yield ""
    yield from _rows("seat", [str(seat) for seat in range(players)], summary["seats"])
    even = sum(seat["win_rate"] for seat in summary["seats"]) / players
    first = summary["seats"][0]
    edge, low, high = (100 * (rate - even) for rate in (first["win_rate"], *first["ci95"]))
    interval = f"{low:+.1f} to {high:+.1f}"
    yield f"First-seat advantage: {edge:+.1f} points over an even share ({interval})."
    if summary["turns"] is not None:
        yield ""
        yield from _lengths(summary["turns"], block)
