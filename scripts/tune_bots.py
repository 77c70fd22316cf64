"""Makes the weights of `hard` and `expert` from nothing, by play.

DRAWFOUR_TUNING=1 pip install .
python scripts/tune_bots.py --out src/drawfour/bots/weights
"""

import argparse
import inspect
import random
import sys
import time
from pathlib import Path
from typing import Any

from drawfour import Rules, RulesError
from drawfour.bots.training._features import FEATURES, FIRST_OPTIONAL, Weight
from drawfour.bots.training._weights import SCALE, weights_for
from drawfour.engine import check_players
from drawfour.engine.fast import box_for, seeded

# Last, so that a compiled one comes first.
sys.path.append(str(Path(__file__).parent / "tuning"))

WEIGHT_COUNT = FEATURES[-1].end
# Each family, the one whose weights it starts from, and its thousands of rounds.
PLAN = [
    ("classic-matched-two", None, 600),
    ("classic-matched-more", "classic-matched-two", 400),
    ("classic-free-two", "classic-matched-two", 200),
    ("classic-free-more", "classic-matched-more", 150),
    ("flip-matched-two", "classic-matched-two", 100),
    ("flip-matched-more", "classic-matched-more", 70),
    ("flip-free-two", "classic-free-two", 100),
    ("flip-free-more", "classic-free-more", 70),
    ("attack-matched-two", "classic-matched-two", 100),
    ("attack-matched-more", "classic-matched-more", 70),
    ("attack-free-two", "classic-free-two", 100),
    ("attack-free-more", "classic-free-more", 70),
    ("no-mercy-matched-two", "classic-matched-two", 300),
    ("no-mercy-matched-more", "classic-matched-more", 200),
    ("flex-matched-two", "classic-matched-two", 400),
    ("flex-matched-more", "classic-matched-more", 300),
    ("all-wild-matched-two", None, 100),
    ("all-wild-matched-more", None, 70),
]
ROUNDS_A_TABLE = 50
# Both fall from the first value to the second as a family is tuned.
PACE = (0.0008, 0.00002)
DARING = (0.03, 0.012)

HOUSE_RULES: list[dict[str, Any]] = [
    {"stacking": "same"},
    {"stacking": "higher"},
    {"seven_zero": True},
    {"jump_in": True},
    {"teams": True},
    {"draw_until_playable": True},
    {"last_card": "number"},
    {"blanks": ["swap", "skip-all", "target-draw-4"]},
    {"blanks": ["pass-hands", "all-draw-2"]},
]


def pick_table(name: str, dice: random.Random) -> tuple[Rules, list[str]]:
    """Rules of this family, some with house rules, and a line-up."""
    edition, specials, size = name.rsplit("-", 2)
    while True:
        options: dict[str, Any] = {"specials_match": specials == "matched"}
        usual, other = ("official", "casual") if specials == "matched" else ("casual", "official")
        rulebook = usual if dice.random() < (0.5 if edition == "all-wild" else 0.9) else other
        if edition == "classic" and rulebook == "official" and dice.random() < 0.5:
            options.update(wild_draw="strict", shuffle_hands=False)
        while dice.random() < 0.25:
            options.update(dice.choice(HOUSE_RULES))
        players = 2 if size == "two" else dice.choice([3, 4, 4, 4, 4, 6])
        try:
            rules = Rules(edition, rulebook, **options)
            check_players(rules, players)
        except RulesError:
            continue
        rival = dice.choices(["hard", "random", "normal"], [5, 4, 1])[0]
        return rules, ["hard"] + [rival] * (players - 1)


def dumps(weights: list[Weight]) -> str:
    lines = []
    for feature in FEATURES:
        numbers = [str(round(w.value * SCALE)) for w in weights[feature.start : feature.end]]
        if feature.start < FIRST_OPTIONAL or set(numbers) != {"0"}:
            lines.append(f"{feature.name} = {' '.join(numbers)}\n")
    return "".join(lines)


def tune(name: str, weights: list[Weight], rounds: int) -> None:
    from bot_learning import train

    dice = random.Random(name)
    # Above 64 bits, so `drawfour simulate` never deals these rounds.
    chance = seeded(1 << 127 | dice.getrandbits(64))
    tables = rounds // ROUNDS_A_TABLE
    for done in range(tables):
        pace, daring = (first + (last - first) * done / tables for first, last in (PACE, DARING))
        rules, seats = pick_table(name, dice)
        train(weights, box_for(rules), seats, chance, ROUNDS_A_TABLE, pace, daring)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="the folder to write to")
    parser.add_argument("--effort", type=float, default=1, help="multiplies the rounds played")
    parser.add_argument("--only", default="", help="tunes the families whose names begin so")
    args = parser.parse_args()
    import bot_learning

    # Plain Python cannot extend a compiled class.
    if inspect.isfunction(bot_learning.train) and not inspect.isfunction(bot_learning.grow):
        parser.error("this build cannot tune. Install with: DRAWFOUR_TUNING=1 pip install .")
    args.out.mkdir(parents=True, exist_ok=True)
    tuned: dict[str | None, list[Weight]] = {None: [Weight(0.0)] * WEIGHT_COUNT}
    for name, parent, thousands in PLAN:
        if not name.startswith(args.only):
            tuned[name] = weights_for(name)
            continue
        began = time.process_time()
        tuned[name] = [Weight(weight.value) for weight in tuned[parent]]
        tune(name, tuned[name], round(thousands * 1000 * args.effort))
        (args.out / f"{name}.txt").write_text(dumps(tuned[name]), encoding="utf-8")
        print(f"{name}: {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
