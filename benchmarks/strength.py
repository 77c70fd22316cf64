"""The tables in docs/bots.md. Run it on a compiled install.

python benchmarks/strength.py headline
python benchmarks/strength.py levels
python benchmarks/strength.py house
python benchmarks/strength.py thinking
"""

import argparse
import itertools
import json
import statistics
import subprocess
import sys
import time

from drawfour import Game, Rules
from drawfour.bots import LEVELS, make_bot

# Tuning never deals the rounds of `drawfour simulate`, and no setting was chosen on this seed.
SEED = 2026
EDITIONS = ("classic", "flip", "attack", "all-wild")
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
]
CELL_ROUNDS = 4000
EXPERT_CELL_ROUNDS = 200


def play(bots: list[str], rounds: int, flags: list[str]) -> tuple[int, float, float, float]:
    """The first bot's wins, its rate, and the ends of that rate's 95% interval."""
    command = [sys.executable, "-m", "drawfour", "simulate", "--bots", ",".join(bots), "--json"]
    command += ["--rounds", str(rounds), "--seed", str(SEED), "--workers", "1", *flags]
    first = json.loads(subprocess.check_output(command))["bots"][0]
    return first["wins"], first["win_rate"], first["ci95"][0], first["ci95"][1]


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def headline() -> None:
    row("bot", "against", "wins", "rate", "95% interval")
    print("|---" * 5 + "|")
    for bot, rival, rivals, rounds in HEADLINE:
        wins, rate, low, high = play([bot] + [rival] * rivals, rounds, STRICT)
        against = f"{'one' if rivals == 1 else 'three'} `{rival}`"
        figures = f"{wins:,} of {rounds:,}", f"{rate:.1%}", f"{low:.1%} to {high:.1%}"
        row(f"`{bot}`", against, *figures)


def levels() -> None:
    row("edition", "rulebook", "seats", *(f"`{level}`" for level in LEVELS[1:]))
    print("|---" * 7 + "|")
    for edition, rulebook, seats in itertools.product(EDITIONS, ("casual", "official"), (2, 4)):
        cells = []
        for below, level in itertools.pairwise(LEVELS):
            rounds = EXPERT_CELL_ROUNDS if level == "expert" else CELL_ROUNDS
            flags = ["--edition", edition, "--rulebook", rulebook]
            _, rate, low, high = play([level] + [below] * (seats - 1), rounds, flags)
            cells.append(f"{100 * rate:.1f} ±{50 * (high - low):.1f}")
        row(edition, rulebook, str(seats), *cells)


def house() -> None:
    row("house rule", "`hard`", "even share")
    print("|---" * 3 + "|")
    for rule in HOUSE_RULES:
        teams = rule == "teams=true"
        bots = ["hard", "normal", "hard" if teams else "normal", "normal"]
        _, rate, low, high = play(bots, CELL_ROUNDS, ["--set", rule])
        row(f"`{rule}`", f"{100 * rate:.1f} ±{50 * (high - low):.1f}", "50" if teams else "25")


def thinking() -> None:
    """`expert`'s CPU time for a decision with a choice, starting afresh as on the server."""
    row("edition", "decisions", "median", "nine in ten", "longest")
    print("|---" * 5 + "|")
    for edition in EDITIONS:
        times = []
        for seed in range(SEED, SEED + 12):
            game = Game(Rules(edition, "official"), 2 + seed % 2 * 2, seed=seed)
            while game.turn is not None:
                view = game.view(game.turn)
                began = time.process_time()
                move = make_bot("hard" if game.turn else "expert", seed).choose(view)
                if game.turn == 0 and len(view.moves) > 1:
                    times.append(1000 * (time.process_time() - began))
                assert move is not None
                game.apply(move)
        figures = statistics.median(times), statistics.quantiles(times, n=10)[-1], max(times)
        row(edition, str(len(times)), *(f"{figure:.1f} ms" for figure in figures))


if __name__ == "__main__":
    tables = {table.__name__: table for table in (headline, levels, house, thinking)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    tables[parser.parse_args().table]()
