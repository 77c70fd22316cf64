"""The weights that `scripts/tune_bots.py` made: one file for each family of games."""

from functools import cache, lru_cache
from pathlib import Path

from drawfour.bots.training._features import FEATURES, FIRST_OPTIONAL, Weight
from drawfour.engine import Rules
from drawfour.engine.fast import box_for

FOLDER = Path(__file__).parents[1] / "weights"
# A file holds whole numbers, so that it reads the same everywhere.
SCALE = 10_000


@lru_cache(maxsize=256)
def family(rules: Rules, players: int) -> str:
    """Named for the edition that the deck is most like. Free specials and a third player each
    change the game enough to need their own weights."""
    box = box_for(rules)
    like = "flip" if box.two_sided else "attack" if box.launcher else "classic"
    specials = "matched" if rules.specials_match else "free"
    penalties = sum(card.light.stackable for card in box.deck)
    if not box.has_colors:
        like, specials = "all-wild", "matched"
    elif box.has_flex and any(mark.renews for mark in box.marks):
        like, specials = "flex", "matched"
    elif rules.mercy and rules.stacking != "off" and 6 * penalties > len(box.deck):
        like, specials = "no-mercy", "matched"
    return f"{like}-{specials}-{'two' if players == 2 else 'more'}"


@cache
def weights_for(name: str) -> list[Weight]:
    return loads((FOLDER / f"{name}.txt").read_text(encoding="utf-8"))


def loads(text: str) -> list[Weight]:
    rows = dict(line.split(" = ") for line in text.splitlines())
    weights: list[Weight] = []
    for feature in FEATURES:
        weights += [Weight(int(number) / SCALE) for number in rows.get(feature.name, "").split()]
        if feature.start >= FIRST_OPTIONAL and feature.name not in rows:
            weights += [Weight(0.0) for _ in range(feature.start, feature.end)]
        if len(weights) != feature.end:
            raise ValueError(f"The weights do not fit '{feature.name}': tune the bots again.")
    return weights
