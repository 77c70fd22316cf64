"""The "How to play" pages. Their cards, counts, points and options are the engine's own."""

from dataclasses import dataclass

from drawfour.engine import (
    COLORS,
    EDITIONS,
    FIRE_PERCENT,
    MAX_PLAYERS,
    MIN_PLAYERS,
    RULEBOOKS,
    Game,
    Rules,
)
from drawfour.engine._rules import edition_of
from drawfour.engine.editions import Print

_EXAMPLE_TOP = "red-5"
_EXAMPLE_HAND = ("red-2", "blue-5", "wild", "green-skip", "yellow-8")


@dataclass(frozen=True)
class Kind:
    """Cards that a player thinks of as one: all the numbers, or a special in every color."""

    faces: list[str]
    copies: int
    # None for numbers, which score their value.
    points: int | None


@dataclass(frozen=True)
class Side:
    name: str
    colors: list[str]
    kinds: list[Kind]
    restricted: bool


def _kind(alike: list[Print]) -> Kind:
    copies = sum(face.copies for face in alike)
    if not alike[0].symbol.isdigit():
        return Kind([face.name for face in alike], copies, alike[0].points)
    colors = list(dict.fromkeys(face.color for face in alike))
    numbers = sorted({face.symbol for face in alike})
    return Kind([f"{colors[i % len(colors)]}-{n}" for i, n in enumerate(numbers)], copies, None)


def _side(name: str, faces: list[Print]) -> Side:
    by_symbol: dict[str, list[Print]] = {}
    for face in faces:
        by_symbol.setdefault("number" if face.symbol.isdigit() else face.symbol, []).append(face)
    colors = [color for color in COLORS if any(face.color == color for face in faces)]
    kinds = [_kind(alike) for alike in by_symbol.values()]
    return Side(name, colors, kinds, any(face.restricted for face in faces))


def _example(rules: Rules) -> list[tuple[str, bool]]:
    """A small hand on a red 5, with the engine's word on which cards can be played."""
    by_face = {card.light.name: card.name for card in rules.deck}
    if _EXAMPLE_TOP not in by_face:
        return []
    game = Game.from_position(
        rules,
        hands=[[by_face[face] for face in _EXAMPLE_HAND], [by_face["blue-1"]]],
        discards=[by_face[_EXAMPLE_TOP]],
    )
    named = {word for move in game.legal_moves() for word in str(move).split()}
    return [(face, face in named) for face in _EXAMPLE_HAND]


def guide_facts(rules: Rules) -> dict[str, object]:
    """What the template needs to describe these rules."""
    light, dark = list(edition_of(rules).deck), list(edition_of(rules).dark)
    return {
        "rules": rules,
        "editions": list(EDITIONS),
        "rulebooks": list(RULEBOOKS),
        "sides": [
            _side(name, faces) for name, faces in (("light", light), ("dark", dark)) if faces
        ],
        "example_top": _EXAMPLE_TOP,
        "example": _example(rules),
        "launcher": EDITIONS[rules.edition].launcher,
        "fire_percent": FIRE_PERCENT,
        "fewest": MIN_PLAYERS,
        "most": MAX_PLAYERS,
    }
