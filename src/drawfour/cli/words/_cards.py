"""Cards in words, from the description of the deck."""

import re
from collections.abc import Mapping

from drawfour import Rules
from drawfour.cli.words._text import counted, written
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

    def in_hand(self, face: str) -> str:
        """With what a picture of it would show beside its name."""
        card = self.info.get(face)
        if card is not None and card["flex"] is not None and card["flex"]["fits"]:
            return f"{self.name(face)} ({card['flex']['fits']})"
        turns = card and card["turns"]
        return f"{self.name(face)} (turns {self.marks[turns]})" if turns else self.name(face)

    def way(self, face: str, flex: bool) -> str:
        return self.name(face) + " on its flex side" * flex

    def listed(self, faces: list[str]) -> str:
        return ", ".join(map(self.name, faces))


def full_name(color: str, label: str) -> str:
    """A wild that is called Wild Thing is not a Wild Wild Thing."""
    said = color == "wild" and label.startswith("Wild ")
    return written(label) if said else f"{written(color.title())} {written(label)}".strip()


def sort_key(face: str) -> tuple[int, str]:
    color = face.partition("-")[0]
    return COLORS.index(color) if color in COLORS else len(COLORS), face


def explained(way: WayInfo) -> str:
    return " ".join([*map(_does, way["effects"]), _WITH_TWO[way["with_two"]]]).strip()


def explained_in_full(cards: list[CardInfo], marks: Mapping[str, str]) -> str:
    """Of cards that differ only in their colors, second colors and whether they turn a mark."""
    card, flex = cards[0], cards[0]["flex"]
    lines = [explained(card)]
    if turned := next((each["turns"] for each in cards if each["turns"]), None):
        which = "It turns" if all(each["turns"] for each in cards) else "A marked one turns"
        lines.append(f"{which} your {marks[turned]} over.")
    if card["turns_all"]:
        lines.append(f"It turns everyone's {marks[card['turns_all']]} over.")
    if flex is not None:
        cost = f", for your {marks[flex['costs']]}" if flex["costs"] else ""
        fits = "It fits its second color." if flex["fits"] else ""
        lines += [f"Flex side{cost}:", fits, explained(flex)]
    return " ".join(filter(None, lines))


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
