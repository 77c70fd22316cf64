"""Cards in words, from the description of the deck."""

import re

from drawfour import Rules
from drawfour.cli.words._text import counted, plain
from drawfour.engine import COLORS, CardInfo, EffectInfo, WayInfo, describe

_WITH_TWO = {
    None: "",
    "again": "With two players, you play again.",
    "hits_you": "With two players, that is you.",
}


class Cards:
    """With no rules, as in a record that today's engine refuses, a card is called by its symbol."""

    def __init__(self, rules: Rules | None = None) -> None:
        sides = [] if rules is None else describe(rules)["sides"]
        marks = [] if rules is None else describe(rules)["marks"]
        self.marks = {mark["name"]: mark["label"] for mark in marks}
        self.colors = {side["name"]: side["colors"] for side in sides}
        self.on_side: dict[str, dict[str, CardInfo]] = {
            side["name"]: {face: card for card in side["cards"] for face in card["faces"]}
            for side in sides
        }
        self.info = {face: card for side in self.on_side.values() for face, card in side.items()}
        names = sorted({"Wild", *map(self.name, self.info)}, key=len, reverse=True)
        self.in_text = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})(?!\w)")

    def name(self, face: str) -> str:
        """Red 5, Wild Draw Four."""
        color, _, symbol = face.partition("-")
        label = self.info[face]["label"] if symbol and face in self.info else symbol.title()
        return full_name(color, label)

    def listed(self, faces: list[str]) -> str:
        return ", ".join(map(self.name, faces))


def full_name(color: str, label: str) -> str:
    """A wild that is called Wild Thing is not a Wild Wild Thing."""
    said = color == "wild" and label.startswith("Wild ")
    return plain(label if said else f"{color.title()} {label}".strip())


def sort_key(face: str) -> tuple[int, str]:
    color = face.partition("-")[0]
    return COLORS.index(color) if color in COLORS else len(COLORS), face


def explained(way: WayInfo) -> str:
    return " ".join([*map(_does, way["effects"]), _WITH_TWO[way["with_two"]]]).strip()


def _does(effect: EffectInfo) -> str:
    amount = effect["amount"]
    times = {1: "once", 2: "twice"}.get(amount, f"{amount} times")
    takes = {
        "presses": f"presses {times}",
        "color": "draws until the color you name comes",
        "fired": "presses until the launcher fires",
    }.get(effect["unit"] or "", f"draws {counted(amount, 'card')}")
    skipped = "player misses" if amount == 1 else f"{amount} players miss"
    return {
        "skip": f"The next {skipped} a turn.",
        "skip_all": "Everyone else misses a turn, so you play again.",
        "reverse": "Play changes direction.",
        "penalty": f"The next player {takes} and misses a turn.",
        "others_draw": f"Everyone else {takes}.",
        "target_draws": f"A player of your choice {takes}.",
        "swap": "Swap hands with a player of your choice.",
        "pass_hands": "Every hand passes to the next player.",
        "shuffle_hands": "All hands are shuffled and dealt out again.",
        "discard_all": "Your other cards of this color go with it.",
        "flip": "Every card turns over.",
        "roulette": "The next player names a color, draws until it comes, and misses a turn.",
    }[effect["type"]]
