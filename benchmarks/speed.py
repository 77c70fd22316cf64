"""Rounds a second through `drawfour simulate --workers 1`, beside RLCard's bare UnoGame.

    pip install . rlcard==1.2.0 && python benchmarks/speed.py

All times are CPU time. The two take turns, so that a busy machine slows both alike.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from typing import Any, NamedTuple

DRAWFOUR = [sys.executable, "-m", "drawfour"]
STRICT = ["--set", "shuffle_hands=false", "--set", "wild_draw=strict"]


class Run(NamedTuple):
    results: dict[str, Any]
    seconds: float
    megabytes: float


def simulate(rounds: int, *flags: str) -> Run:
    """Two `random` bots, in a process of its own whose start-up counts too."""
    command = [*DRAWFOUR, "simulate", "--bots", "random,random", "--rulebook", "official"]
    command += ["--rounds", str(rounds), "--seed", "1", "--workers", "1", "--json", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        results = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Run(results, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)


def rlcard_rate(rounds: int) -> float:
    from rlcard.games.uno.game import UnoGame

    game, dice = UnoGame(num_players=2), random.Random(1)
    began = time.process_time()
    for _ in range(rounds):
        game.init_game()
        while not game.is_over():
            game.step(dice.choice(game.get_legal_actions()))
    return rounds / (time.process_time() - began)


def search_rate(rounds: int) -> float:
    """Samples and playouts a second, 200 from each decision of rounds between `normal` bots."""
    from drawfour import Game, Rules
    from drawfour.bots import make_bot

    rules = Rules("classic", "official", shuffle_hands=False, wild_draw="strict")
    game, bot, views = Game(rules, 2, seed=1), make_bot("normal", 1), []
    while len(views) * 200 < rounds:
        if game.turn is None:
            game = Game(rules, 2, seed=len(views))
        views.append(game.view(game.turn))
        game.apply(bot.choose(views[-1]))
    began = time.process_time()
    for view in views:
        for seed in range(200):
            Game.from_view(view, seed=seed).playout()
    return len(views) * 200 / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300_000, help="in each timing of drawfour")
    rounds = parser.parse_args().rounds
    subprocess.run([*DRAWFOUR, "--version"], check=True)

    # Before RLCard is imported, since a child's peak memory starts from its parent's.
    for many in rounds // 3, rounds // 3 * 10:
        print(f"{many:,} rounds: at most {simulate(many, *STRICT).megabytes:.1f} MB")

    pairs = [(rlcard_rate(3000), rounds / simulate(rounds, *STRICT).seconds) for _ in range(5)]
    ratios = sorted(ours / theirs for theirs, ours in pairs)
    theirs, ours = (statistics.median(rates) for rates in zip(*pairs, strict=True))
    print(f"RLCard {theirs:,.0f} rounds/s, drawfour {ours:,.0f} rounds/s")
    print(f"ratio {statistics.median(ratios):.1f} ({ratios[0]:.1f} to {ratios[-1]:.1f} in 5 pairs)")

    ratios = sorted(search_rate(rounds // 10) / rlcard_rate(2000) for _ in range(5))
    print(f"sampling and playing out: ratio {ratios[2]:.1f} ({ratios[0]:.1f} to {ratios[-1]:.1f})")

    from drawfour.engine import EDITIONS

    costs: dict[str, list[float]] = {edition: [] for edition in EDITIONS}
    for _ in range(5):
        for edition, times in costs.items():
            run = simulate(rounds // 2, "--edition", edition)
            times.append(run.seconds / run.results["moves"])
    for edition, times in costs.items():
        cost, classic = statistics.median(times), statistics.median(costs["classic"])
        print(f"{edition}: {cost * 1e9:.0f} ns a move, {cost / classic:.2f} times classic's")


if __name__ == "__main__":
    main()
