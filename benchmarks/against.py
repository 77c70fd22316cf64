"""This install's speed beside another's, such as the last release's.

    python benchmarks/against.py /path/to/other/venv/bin/python

Two processes take turns at each case, so that a busy machine slows both alike. Both need `[rl]`.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import gymnasium

from drawfour import Game, Rules, rl
from drawfour.arena import simulate
from drawfour.bots import make_bot

STRICT = Rules("classic", "official", shuffle_hands=False, wild_draw="strict")


def cases() -> dict[str, Callable[[], object]]:
    def rounds(bots: str, rules: Rules, count: int) -> Callable[[], object]:
        return lambda: simulate(bots.split(), rules, rounds=count, seed=1)

    def by_game(level: str | None, count: int) -> None:
        for seed in range(count):
            game, bots = Game(Rules(), 2, seed=seed), [make_bot(level or "easy", 1) for _ in "ab"]
            while (turn := game.turn) is not None:
                game.apply(bots[turn].choose(game.view(turn)) if level else game.legal_moves()[0])

    def by_turns() -> None:
        for seed in range(150):
            table.reset(seed=seed)
            while not any((last := table.last())[2:4]):
                table.step(last[0]["action_mask"].tobytes().rindex(1))

    def in_a_batch() -> None:
        batch.reset(seed=1)
        for actions in steps:
            batch.step(actions)

    table, view = rl.env(), Game(Rules(), 2, seed=1).view(0)
    batch, steps = gymnasium.make_vec("drawfour/Round-v1", 256), []
    info = batch.reset(seed=1)[-1]
    for _ in range(100):
        steps.append(info["action_mask"].shape[1] - 1 - info["action_mask"][:, ::-1].argmax(1))
        info = batch.step(steps[-1])[-1]
    return {
        "random": rounds("random random", STRICT, 3000),
        "normal, four seats": rounds("normal " * 4, Rules(), 1500),
        "hard": rounds("hard hard", STRICT, 1000),
        "expert": rounds("expert hard", STRICT, 1),
        **{
            edition: rounds("random normal", Rules(edition), 1500)
            for edition in ("flip", "attack", "all-wild", "no-mercy")
        },
        "Game.apply": lambda: by_game(None, 150),
        "hard, by views": lambda: by_game("hard", 40),
        "sample and play out": lambda: [Game.from_view(view).playout() for _ in range(2000)],
        "PettingZoo": by_turns,
        "a batch of 256": in_a_batch,
    }


def serve() -> None:
    known = cases()
    print(*known, sep="\t", flush=True)
    for name in sys.stdin:
        began = time.thread_time()
        known[name.strip()]()
        print(time.thread_time() - began, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the other install's")
    parser.add_argument("--pairs", type=int, default=41)
    args, pipes = parser.parse_args(), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen([args.python, __file__, "--serve"], text=True, **pipes) as other,
        subprocess.Popen([sys.executable, __file__, "--serve"], text=True, **pipes) as ours,
    ):

        def seconds(process: subprocess.Popen, name: str) -> float:
            print(name, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        other.stdout.readline()
        for name in ours.stdout.readline().strip().split("\t"):
            ratios = [seconds(other, name) / seconds(ours, name) for _ in range(args.pairs)]
            low, median, high = statistics.quantiles(ratios)
            print(f"{name}: {median:.2f} times as fast (quartiles {low:.2f} and {high:.2f})")


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
