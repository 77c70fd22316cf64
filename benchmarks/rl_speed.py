"""Steps per second of the environments, beside RLCard's Uno in the same run.

    pip install ".[rl]" rlcard==1.2.0
    python benchmarks/rl_speed.py

Each case first plays seeded rounds and keeps its actions. Only their replay is timed, so choosing
an action costs neither side anything. A step includes its observation and its legal actions, and
the deals are timed too. The cases take turns, and each one's median CPU time counts.
"""

import argparse
import platform
import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy
import rlcard

from drawfour import Rules, rl
from drawfour.rl import _episode
from drawfour.rl._layout import WAIT

# How many steps a replay makes, and the replay.
Case = tuple[int, Callable[[], None]]


def rlcard_case(steps: int) -> Case:
    env, rng = rlcard.make("uno", config={"seed": 0}), random.Random(0)
    rounds: list[list[int]] = []
    while sum(map(len, rounds)) < steps:
        state, _ = env.reset()
        rounds.append([])
        while not env.is_over():
            rounds[-1].append(rng.choice(list(state["legal_actions"])))
            state, _ = env.step(rounds[-1][-1])

    def replay() -> None:
        env.seed(0)
        for actions in rounds:
            env.reset()
            for action in actions:
                env.step(action)
        assert env.is_over()

    return sum(map(len, rounds)), replay


def choose(rng: random.Random, mask: Any, uniform: bool = False) -> int:
    """A random play if there is one, as RLCard's rules demand, or else any legal action."""
    legal: list[int] = mask.nonzero()[0].tolist()
    return rng.choice(legal if uniform else [n for n in legal if n > WAIT] or legal)


def pettingzoo_case(steps: int, rules: Rules, players: int = 2, uniform: bool = False) -> Case:
    env, rng = rl.env(rules, players, max_steps=1000), random.Random(0)
    rounds: list[list[int]] = []
    while sum(map(len, rounds)) < steps:
        env.reset(seed=None if rounds else 0)
        rounds.append([])
        while not any(env.last(observe=False)[2:4]):
            rounds[-1].append(choose(rng, env.observe(env.agent_selection)["action_mask"], uniform))
            env.step(rounds[-1][-1])

    def replay() -> None:
        for number, actions in enumerate(rounds):
            env.reset(seed=None if number else 0)
            env.last()
            for action in actions:
                env.step(action)
                env.last()
        assert any(env.last()[2:4])

    return sum(map(len, rounds)), replay


def gymnasium_case(steps: int, opponent: str) -> Case:
    env, rng = gymnasium.make("drawfour/Round-v1", opponents=opponent), random.Random(0)
    rounds: list[list[int]] = []
    while sum(map(len, rounds)) < steps:
        _, info = env.reset(seed=None if rounds else 0)
        rounds.append([])
        over = False
        while not over:
            rounds[-1].append(choose(rng, info["action_mask"]))
            _, _, terminated, truncated, info = env.step(rounds[-1][-1])
            over = terminated or truncated

    def replay() -> None:
        for number, actions in enumerate(rounds):
            env.reset(seed=None if number else 0)
            for action in actions:
                env.step(action)

    return sum(map(len, rounds)), replay


def batch_case(steps: int, games: int = 256, **arguments: Any) -> Case:
    """The step that deals a game anew is timed, but not counted."""
    env, rng = gymnasium.make_vec("drawfour/Round-v1", games, **arguments), random.Random(0)
    _, info = env.reset(seed=0)
    batches, deals = [], 0
    for _ in range(steps // games + 1):
        batches.append(numpy.array([choose(rng, mask) for mask in info["action_mask"]]))
        _, _, terminated, truncated, info = env.step(batches[-1])
        deals += int((terminated | truncated).sum())

    def replay() -> None:
        env.reset(seed=0)
        for actions in batches:
            env.step(actions)

    return len(batches) * games - deals, replay


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=10_000, help="in one replay of a case")
    parser.add_argument("--repeats", type=int, default=7)
    args = parser.parse_args()
    if min(args.steps, args.repeats) < 1:
        parser.error("--steps and --repeats must be at least 1")

    steps = args.steps
    cases = {
        "RLCard": rlcard_case(steps),
        "Classic": pettingzoo_case(steps, Rules()),
        "Classic, official, 4 seats": pettingzoo_case(steps, Rules("classic", "official"), 4),
        "Classic, 10 seats": pettingzoo_case(steps, Rules(), 10),
        "Classic, drawing at random too": pettingzoo_case(steps, Rules(), uniform=True),
        "Flip": pettingzoo_case(steps, Rules("flip")),
        "Attack": pettingzoo_case(steps, Rules("attack")),
        "All Wild": pettingzoo_case(steps, Rules("all-wild")),
        "Gymnasium, against random": gymnasium_case(steps // 10 + 1, "random"),
        "Gymnasium, against normal": gymnasium_case(steps // 10 + 1, "normal"),
        "256 games, against normal": batch_case(steps * 20, opponents="normal"),
        "256 games, against hard": batch_case(steps * 20, opponents="hard"),
        "256 games, self-play": batch_case(steps * 20, opponents=None),
    }
    rates: dict[str, list[float]] = {name: [] for name in cases}
    for _ in range(args.repeats):
        for name, (made, replay) in cases.items():
            start = time.process_time()
            replay()
            rates[name].append(made / max(time.process_time() - start, 1e-9))

    build = "pure Python" if _episode.__file__.endswith(".py") else "compiled"
    print(f"{build}, Python {platform.python_version()}, {platform.machine()}")
    for name, measured in rates.items():
        rate = statistics.median(measured)
        print(f"{name:32}{rate:10,.0f} steps/s{rate / statistics.median(rates['RLCard']):7.1f}x")


if __name__ == "__main__":
    main()
