"""Where each fact lies in an observation, and what each action means.

Trained policies depend on every number here, so a change of any kind is a new version. Version 1
spells out four editions' faces. Version 2, for all else, takes them from the deck in play.
Version 3 is that with flex sides and the seats' marks.
"""

import operator
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from math import prod
from typing import Final, NamedTuple, SupportsIndex

from drawfour.engine import Move, Rules, SideInfo, WayInfo, describe, quoted

SEATS: Final = 10

# The actions that every edition starts with. Naming the colors comes next, and then the plays.
_FIRST_ACTIONS = ("draw", "pass", "accept", "challenge", "wait")
WAIT: Final = 4

_LIGHT = "red yellow green blue"
_DARK = "pink teal orange purple"
_NUMBERS = "1 2 3 4 5 6 7 8 9"
_BLANKS = "wild-blank1 wild-blank2 wild-blank3"


@dataclass(frozen=True)
class _Side:
    colors: str
    symbols: str
    wilds: str
    # The symbols and wilds that are played at a seat: under some options, and under all.
    may_aim: str = "7"
    must_aim: str = ""
    # The wilds that are played without naming a color.
    unnamed: str = ""
    # How those with a flex side are played on it.
    flex: "_Side | None" = None


_SIDES = {
    "classic": [
        _Side(
            _LIGHT,
            f"0 {_NUMBERS} skip reverse draw2",
            f"wild wild-draw4 wild-shuffle {_BLANKS}",
            may_aim=f"7 {_BLANKS}",
        )
    ],
    "flip": [
        _Side(_LIGHT, f"{_NUMBERS} skip reverse draw1 flip", "wild wild-draw2"),
        _Side(_DARK, f"{_NUMBERS} skipall reverse draw5 flip", "wild wild-drawcolor"),
    ],
    "attack": [
        _Side(
            _LIGHT,
            f"{_NUMBERS} skip reverse hit2 discardall trade",
            "wild wild-allhit wild-hitfire",
            must_aim="trade",
        )
    ],
    "all-wild": [
        _Side(
            "",
            "",
            "wild wild-reverse wild-skip wild-skip2 wild-draw2 wild-draw4 wild-target2 wild-swap",
            must_aim="wild-target2 wild-swap",
        )
    ],
}


class Field(NamedTuple):
    start: int
    shape: tuple[int, ...]
    high: int

    @property
    def stop(self) -> int:
        return self.start + prod(self.shape)


class Layout:
    def __init__(self, version: int, sides: tuple[_Side, ...], marks: tuple[str, ...]) -> None:
        self.version, self.key, self.marks = version, (version, sides, marks), marks
        # Greater counts are given as this.
        self.most = 112 if version == 1 else 127
        colors = [color for side in sides for color in side.colors.split()]
        plays = [play for side in sides for play in _plays(side, False)]
        plays += [play for side in sides if side.flex for play in _plays(side.flex, True)]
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
        self.fields = _fields(self, two_sided=len(sides) == 2)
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
def _layout(version: int, sides: tuple[_Side, ...], marks: tuple[str, ...] = ()) -> Layout:
    return Layout(version, sides, marks)


def aimed(move: Move, target: int | None) -> Move:
    """With this target, and without its marks."""
    return Move(move.action, move.face, move.color, target, flex=move.flex)


@lru_cache(maxsize=256)
def layout_for(rules: Rules) -> Layout:
    sides = describe(rules)["sides"]
    if rules.edition in _SIDES and not rules.same_number:
        first = _layout(1, tuple(_SIDES[rules.edition]))
        cards = [card for side in sides for card in side["cards"]]
        alike = first.fields["hand"].high
        if len(rules.deck) <= first.most and all(
            c["copies"] <= alike and not c["own"] for c in cards
        ):
            return first
    made, marks = tuple(map(_side, sides)), tuple(m["name"] for m in describe(rules)["marks"])
    return _layout(3 if marks or any(side.flex for side in made) else 2, made, marks)


def _side(side: SideInfo) -> _Side:
    flex = {card["symbol"]: card["flex"] for card in side["cards"] if card["flex"]}
    plain = _played(side, {card["symbol"]: card for card in side["cards"]})
    return replace(plain, flex=_played(side, flex)) if flex else plain


def _played(side: SideInfo, ways: Mapping[str, WayInfo]) -> _Side:
    def having(*types: str) -> list[str]:
        return [s for s, way in ways.items() if any(e["type"] in types for e in way["effects"])]

    wilds = {card["symbol"] for card in side["cards"] if card["wild"]}
    # `seven_zero` is to make no other encoding.
    sevens = [card["symbol"] for card in side["cards"] if card["value"] == 7]
    return _Side(
        " ".join(side["colors"]),
        " ".join(symbol for symbol in ways if symbol not in wilds),
        " ".join(symbol for symbol in ways if symbol in wilds),
        may_aim=" ".join(sevens),
        must_aim=" ".join(s for s in having("swap", "target_draws") if s not in sevens),
        unnamed=" ".join(having("roulette")),
    )


def _plays(side: _Side, flex: bool) -> list[Move]:
    colors = side.colors.split()
    cards: list[tuple[str, str, str | None]] = [
        (symbol, f"{color}-{symbol}", None) for color in colors for symbol in side.symbols.split()
    ]
    for wild in side.wilds.split():
        named = [] if wild in side.unnamed.split() else colors
        cards += [(wild, wild, color) for color in named] or [(wild, wild, None)]
    plays = []
    for symbol, face, color in cards:
        if symbol not in side.must_aim.split():
            plays.append(Move("play", face, color, flex=flex))
        if symbol in f"{side.may_aim} {side.must_aim}".split():
            plays += [Move("play", face, color, n, flex=flex) for n in range(1, SEATS)]
    return plays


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
