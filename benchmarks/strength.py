"""The tables in docs/bots.md. Run it on a compiled install.

python benchmarks/strength.py headline levels mixed house exploits challenges pairs search thinking
"""

import argparse
import itertools
import json
import math
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from drawfour import Game, Move, Rules, View
from drawfour.bots import LEVELS, make_bot
from drawfour.bots.fast import table_bot
from drawfour.engine import EDITIONS

# Tuning never deals the rounds of `drawfour simulate`, and no setting was chosen on this seed.
SEED = 2026
STRICT = ["--rulebook", "official", "--set", "shuffle_hands=false", "--set", "wild_draw=strict"]
HEADLINE = [
    ("hard", "random", 1, 100_000),
    ("hard", "random", 3, 100_000),
    ("expert", "hard", 1, 4000),
    ("expert", "random", 1, 3000),
    ("expert", "random", 3, 3000),
]
HOUSE_RULES = [
    "stacking=higher",
    "seven_zero=true",
    "jump_in=true",
    "draw_until_playable=true",
    "blanks=swap,skip-all,target-draw-4",
    "teams=true",
    "stacking=any",
    "same_number=true",
    "deflect=true",
    "play_on=true",
    "mercy=15",
]
CELL_ROUNDS = 10_000
EXAMPLES = Path(__file__).parents[1] / "examples"

# From a view and the turns left to a move.
Player = Callable[[View, int | None], Move | None]


def simulate(bots: list[str], rounds: int, flags: list[str]) -> list[int]:
    """Each bot's wins."""
    command = [sys.executable, "-m", "drawfour", "simulate", "--bots", ",".join(bots), "--json"]
    command += ["--rounds", str(rounds), "--seed", str(SEED), "--workers", "1", *flags]
    report = json.loads(subprocess.check_output(command, cwd=EXAMPLES))
    return [bot["wins"] for bot in report["bots"]]


def share(wins: int, games: int) -> str:
    """In percent, with the 95% margin."""
    rate = wins / games
    return f"{100 * rate:.1f} ±{196 * math.sqrt(rate * (1 - rate) / games):.1f}"


def first_share(bots: list[str], rounds: int, flags: list[str]) -> str:
    return share(simulate(bots, rounds, flags)[0], rounds)


def head(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def headline() -> None:
    head("bot", "against", "rounds", "wins")
    for bot, rival, rivals, rounds in HEADLINE:
        against = f"{'one' if rivals == 1 else 'three'} `{rival}`"
        wins = first_share([bot] + [rival] * rivals, rounds, STRICT)
        row(f"`{bot}`", against, f"{rounds:,}", wins)


def rule_sets() -> list[tuple[str, list[str]]]:
    """Both rulebooks of each edition, where they differ."""
    named = []
    for edition in EDITIONS:
        casual, official = (Rules(edition, book).to_dict() for book in ("casual", "official"))
        if casual == official | {"rulebook": "casual"}:
            named.append((edition, ["--edition", edition]))
        else:
            for book in "casual", "official":
                named.append((f"{edition}, {book}", ["--edition", edition, "--rulebook", book]))
    return named


def levels() -> None:
    head("rules", *(f"`{level}`, {seats} seats" for seats in (2, 4) for level in LEVELS[1:4]))
    for name, flags in rule_sets():
        steps = itertools.product((2, 4), itertools.pairwise(LEVELS[:4]))
        tables = [[level] + [below] * (seats - 1) for seats, (below, level) in steps]
        row(name, *(first_share(bots, CELL_ROUNDS, flags) for bots in tables))


def mixed() -> None:
    head("rules", *(f"`{level}`" for level in LEVELS[:4]))
    for name, flags in rule_sets():
        wins = simulate(list(LEVELS[:4]), 3 * CELL_ROUNDS, flags)
        row(name, *(share(won, 3 * CELL_ROUNDS) for won in wins))


def house() -> None:
    head("house rule", "one `normal`", "three `normal`")
    for rule in HOUSE_RULES:
        flags = ["--set", rule]
        if rule == "teams=true":
            cells = [first_share(["hard", "normal"] * 2, CELL_ROUNDS, flags), ""]
        else:
            cells = [first_share(["hard"] + ["normal"] * n, CELL_ROUNDS, flags) for n in (1, 3)]
        row(f"`{rule}`", *cells)


def dumper(rules: Rules, seed: int) -> Player:
    """Always plays its dearest card, and leaves the rest to `normal`."""
    points = {face.name: face.points for card in rules.deck for face in (card.light, card.dark)}
    normal = make_bot("normal", seed)

    def choose(view: View, turns_left: int | None) -> Move | None:
        if faces := [move.face for move in view.moves if move.face]:
            dearest = max(faces, key=points.__getitem__)
            view.moves = [move for move in view.moves if move.face == dearest]
        return normal.choose(view)

    return choose


def bluffer(seed: int) -> Player:
    """`hard`, but it plays a Draw Four whenever it has one."""
    hard = make_bot("hard", seed)

    def choose(view: View, turns_left: int | None) -> Move | None:
        view.moves = [move for move in view.moves if move.face == "wild-draw4"] or view.moves
        return hard.choose(view)

    return choose


def play_round(game: Game, players: list[Player], moves: int | None = None) -> None:
    """Time is called after that many moves."""
    while game.turn is not None:
        if moves == 0:
            game.call_time()
            return
        move = players[game.turn](game.view(game.turn), moves)
        assert move is not None
        game.apply(move)
        moves = None if moves is None else moves - 1


def on_the_clock(level: str, rounds: int, moves: int, *, told: bool) -> str:
    """The dumper's share of the rounds that end on the clock."""
    rules, ends = Rules(), Counter[bool]()
    for seed in range(SEED, SEED + rounds):
        bot = make_bot(level, seed).choose
        rival: Player = bot if told else lambda view, _, bot=bot: bot(view)  # type: ignore[misc]
        game = Game(rules, 2, seed=seed // 2, first=seed % 2)
        play_round(game, [dumper(rules, seed), rival], moves)
        if (result := game.view(None).result) and result["reason"] == "time":
            ends[game.round_winner == 0] += 1
    return share(ends[True], ends.total())


def for_the_lowest(level: str, matches: int) -> str:
    rules, wins = Rules(scoring="lowest"), 0
    for seed in range(SEED, SEED + matches):
        game = Game(rules, 4, seed=seed, first=seed % 4)
        players = [dumper(rules, seed), *(make_bot(level, seed + n).choose for n in range(3))]
        play_round(game, players)
        while game.winner is None:
            game.next_round()
            play_round(game, players)
        wins += game.winner == 0
    return share(wins, matches)


def exploits() -> None:
    head("game", "against", "games", "the dumper wins")
    for level, rounds in ("normal", 4000), ("hard", 4000), ("expert", 1000):
        row(
            "time after 12 moves",
            f"`{level}`",
            f"{rounds:,}",
            on_the_clock(level, rounds, 12, told=True),
        )
    row(
        "time after 12 moves",
        "`hard`, not told",
        "4,000",
        on_the_clock("hard", 4000, 12, told=False),
    )
    row("time after 40 moves", "`hard`", "4,000", on_the_clock("hard", 4000, 40, told=True))
    row("`scoring=lowest`", "three `hard`", "600", for_the_lowest("hard", 600))


def challenges() -> None:
    head("rival", "Draw Fours challenged", "rightly", "`hard` wins")
    rules, rounds = Rules("classic", "official"), 3000
    for name in "`hard`", "`random`", "`hard` that never keeps a Draw Four":
        seen, wins = Counter[object](), 0
        for seed in range(SEED, SEED + rounds):
            game = Game(rules, 2, seed=seed // 2, first=seed % 2)
            rival = bluffer(seed) if " " in name else make_bot(name.strip("`"), seed).choose
            play_round(game, [make_bot("hard", seed).choose, rival])
            wins += game.round_winner == 0
            for event in game.view(0).events:
                if event["type"] in ("accept", "challenge") and event["seat"] == 0:
                    seen[event.get("bluff")] += 1
        made = seen[True] + seen[False]
        row(name, share(made, seen.total()), share(seen[True], made), share(wins, rounds))


def pairs() -> None:
    """What it is worth to `expert` to know which of Flip's faces are back to back."""
    head("`expert`", "wins against `hard`")
    rules, rounds = Rules("flip"), 400
    for name, make in ("knows the pairs", make_bot), ("learns them", table_bot):
        wins = 0
        for seed in range(SEED, SEED + rounds):
            game = Game(rules, 2, seed=seed // 2, first=seed % 2)
            play_round(game, [make("expert", seed).choose, make_bot("hard", seed).choose])
            wins += game.round_winner == 0
        row(name, share(wins, rounds))


def search() -> None:
    head("against", "rounds", "wins")
    for rival, rounds in ("normal", 300), ("hard", 300):
        row(f"`{rival}`", str(rounds), first_share(["search_bot:SearchBot", rival], rounds, STRICT))


def thinking() -> None:
    """`expert`'s CPU time for a decision with a choice, starting afresh as on the server."""
    head("edition", "decisions", "median", "nine in ten", "longest")
    for edition in EDITIONS:
        times = []
        for seed in range(SEED, SEED + 12):
            game = Game(Rules(edition, "official"), 2 + seed % 2 * 2, seed=seed)
            while game.turn is not None:
                view = game.view(game.turn)
                began = time.process_time()
                move = table_bot("hard" if game.turn else "expert", seed).choose(view)
                if game.turn == 0 and len(view.moves) > 1:
                    times.append(1000 * (time.process_time() - began))
                assert move is not None
                game.apply(move)
        figures = statistics.median(times), statistics.quantiles(times, n=10)[-1], max(times)
        row(edition, str(len(times)), *(f"{figure:.1f} ms" for figure in figures))


if __name__ == "__main__":
    every = headline, levels, mixed, house, exploits, challenges, pairs, search, thinking
    tables = {table.__name__: table for table in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+", choices=tables)
    for asked in parser.parse_args().tables:
        tables[asked]()
