"""The "How to play" pages. Their cards, counts, points and options are the engine's own."""

from dataclasses import dataclass

from drawfour.engine import (
    EDITIONS,
    FIRE_PERCENT,
    MAX_PLAYERS,
    MIN_PLAYERS,
    RULEBOOKS,
    CardInfo,
    Game,
    Rules,
    SideInfo,
    describe,
)  # fmt: skip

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


def _kind(card: CardInfo, colors: list[str]) -> Kind:
    faces = [card["symbol"]] if card["wild"] else [f"{c}-{card['symbol']}" for c in colors]
    return Kind(faces, card["copies"] * len(faces), card["points"])


def _side(side: SideInfo) -> Side:
    colors, cards = side["colors"], side["cards"]
    kinds = [_kind(card, colors) for card in cards if not card["number"]]
    if numbers := [card for card in cards if card["number"]]:
        faces = [f"{colors[i % len(colors)]}-{card['symbol']}" for i, card in enumerate(numbers)]
        kinds.insert(0, Kind(faces, len(colors) * sum(card["copies"] for card in numbers), None))
    return Side(side["name"], colors, kinds, any(card["restricted"] for card in cards))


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
    return {
        "rules": rules,
        "editions": list(EDITIONS),
        "rulebooks": list(RULEBOOKS),
        "sides": [_side(side) for side in describe(rules)["sides"]],
        "example_top": _EXAMPLE_TOP,
        "example": _example(rules),
        "launcher": EDITIONS[rules.edition].launcher,
        "fire_percent": FIRE_PERCENT,
        "fewest": MIN_PLAYERS,
        "most": MAX_PLAYERS,
    }
