"""Where each fact lies in an observation, and what each action means.

Trained policies depend on every number here, so a change of any kind is a new version. Version 1
has every face of four editions. Version 2, for all else, has those of the deck in play.
Version 3 is that with flex sides and the seats' marks.
"""

import operator
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any, Final, NamedTuple, SupportsIndex

from drawfour.engine import DeckInfo, Move, Rules, SideInfo, describe, quoted

SEATS: Final = 10

# The actions that every edition starts with. Naming the colors comes next, and then the plays.
_FIRST_ACTIONS = ("draw", "pass", "accept", "challenge", "wait")
WAIT: Final = 4

# The editions of version 1, and the order of their specials.
_SPECIALS = {
    "classic": "skip reverse draw2 wild wild-draw4 wild-shuffle wild-blank1 wild-blank2"
    " wild-blank3",
    "flip": "skip skipall reverse draw1 draw5 flip wild wild-draw2 wild-drawcolor",
    "attack": "skip reverse hit2 discardall trade wild wild-allhit wild-hitfire",
    "all-wild": "wild wild-reverse wild-skip wild-skip2 wild-draw2 wild-draw4 wild-target2"
    " wild-swap",
}


class Field(NamedTuple):
    start: int
    shape: tuple[int, ...]
    high: int

    @property
    def stop(self) -> int:
        return self.start + prod(self.shape)


class Layout:
    def __init__(
        self, version: int, colors: tuple[str, ...], plays: tuple[Move, ...], marks: tuple[str, ...]
    ) -> None:
        self.version, self.key, self.marks = version, (version, colors, plays, marks), marks
        # Greater counts are given as this.
        self.most = 112 if version == 1 else 127
        faces = dict.fromkeys(play.face for play in plays if play.face)
        self.colors = {color: n for n, color in enumerate(colors)}
        self.faces = {face: n for n, face in enumerate(faces)}
        # A play's target here is in steps from its player, in the direction of play.
        self.actions = [
            *map(Move, _FIRST_ACTIONS),
            *(Move("color", color=color) for color in colors),
            # Those at a seat go last, as most rules have no use for them.
            *sorted(plays, key=lambda play: play.target is not None),
        ]
        self.names = tuple(str(action).replace("@", "+") for action in self.actions)
        self.numbers = {action: n for n, action in enumerate(self.actions)}
        self.fields = _fields(self, two_sided=len(colors) == 8)
        self.size = max(field.stop for field in self.fields.values())

    def checked(self, action: SupportsIndex) -> int:
        """The number of an action that exists, legal or not."""
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.actions):
            most = len(self.actions) - 1
            raise ValueError(f"An action is a whole number from 0 to {most}, not {quoted(action)}.")
        return number

    def move(self, number: int, seat: int, direction: int, players: int) -> Move | None:
        """What the action would be for this seat, legal or not. Waiting is no move."""
        action = self.actions[number]
        if action.target is None:
            return None if number == WAIT else action
        if action.target >= players:
            name = self.names[number]
            raise ValueError(f"Action {number} ({name}) needs more than {players} players.")
        return aimed(action, (seat + action.target * direction) % players)

    def __reduce__(self) -> tuple[object, ...]:
        return _layout, self.key


@lru_cache(maxsize=256)
def _layout(*key: Any) -> Layout:
    return Layout(*key)


def aimed(move: Move, target: int | None) -> Move:
    """With this target, and without its marks."""
    return Move(move.action, move.face, move.color, target, flex=move.flex)


@lru_cache(maxsize=256)
def layout_for(rules: Rules) -> Layout:
    deck = describe(rules)
    cards = [card for side in deck["sides"] for card in side["cards"]]
    if rules.edition in _SPECIALS and not rules.same_number:
        whole = Rules(rules.edition, blanks=["plain"] * 3 * (rules.edition == "classic"))
        first = _laid_out(1, describe(whole), _SPECIALS[rules.edition].split())
        alike = first.fields["hand"].high
        if len(rules.deck) <= first.most and all(
            c["copies"] <= alike and not c["own"] for c in cards
        ):
            return first
    return _laid_out(3 if deck["marks"] or any(card["flex"] for card in cards) else 2, deck, [])


def _laid_out(version: int, deck: DeckInfo, order: list[str]) -> Layout:
    sides = deck["sides"]
    plays = [p for flex in (False, True) for side in sides for p in _plays(side, order, flex)]
    colors = tuple(color for side in sides for color in side["colors"])
    return _layout(version, colors, tuple(plays), tuple(mark["name"] for mark in deck["marks"]))


def _plays(side: SideInfo, order: list[str], flex: bool) -> Iterator[Move]:
    """Each color's cards, and then the wilds. Only version 1 has an `order`."""
    cards = {card["symbol"]: card for card in side["cards"] if card["flex"] or not flex}
    symbols = sorted(cards, key=lambda s: order.index(s) if s in order else -1)
    colored = [s for s in symbols if not cards[s]["wild"]]
    faces = [(f"{color}-{s}", cards[s]) for color in side["colors"] for s in colored]
    for face, card in faces + [(s, cards[s]) for s in symbols if cards[s]["wild"]]:
        way = card["flex"] if flex and card["flex"] else card
        does = {effect["type"] for effect in way["effects"]}
        targets: list[int | None] = (
            [*range(1, SEATS)] if does & {"swap", "target_draws"} else [None]
        )
        # So that neither `seven_zero` nor, in version 1, a blank's effect makes another encoding.
        if card["value"] == 7 or (order and face.startswith("wild-blank")):
            targets = [None, *range(1, SEATS)]
        named: list[str | None] = [*side["colors"]] if card["wild"] else []
        for color, target in product(
            named if named and "roulette" not in does else [None], targets
        ):
            yield Move("play", face, color, target, flex=flex)


def _fields(layout: Layout, *, two_sided: bool) -> dict[str, Field]:
    faces, colors = len(layout.faces), len(layout.colors)
    most, first = layout.most, layout.version == 1
    # The most cards with one face: Flip has four wilds on each side, and All Wild has 54.
    alike = most if not first else 8 if two_sided else 4 if colors else 54
    parts: list[tuple[str, tuple[int, ...], int]] = [
        ("hand", (faces,), alike),
        ("top", (faces,), 1),
        ("played", (faces,), alike),
        ("decision", (4 if first else 6,), 1),
        ("turn", (SEATS,), 1),
        ("counts", (SEATS,), most),
        ("players", (1,), SEATS),
        ("anticlockwise", (1,), 1),
        ("penalty", (1,), most),
        ("jump_in", (1,), 1),
        ("draw_count", (1,), most),
        ("discard_count", (1,), most),
    ]
    if colors:
        parts += [("color", (colors,), 1)]
        parts += [("played_color", (SEATS, colors), 1), ("drew_color", (SEATS, colors), 1)]
    if two_sided:
        parts += [("dark", (1,), 1), ("pile_back", (faces,), 1)]
        parts += [("backs", (SEATS - 1, faces), alike)]
    parts += [(mark, (SEATS,), 1) for mark in layout.marks]
    fields, start = {}, 0
    for name, shape, high in parts:
        fields[name] = Field(start, shape, high)
        start = fields[name].stop
    return fields
