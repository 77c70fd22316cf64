"""The "How to play" pages. Their cards, counts, points and options are the engine's own."""

from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from drawfour.engine import (
    EDITIONS,
    FIRE_PERCENT,
    MAX_PLAYERS,
    MIN_PLAYERS,
    RULEBOOKS,
    CardInfo,
    Rules,
    SideInfo,
    describe,
)  # fmt: skip
from drawfour.game import Game

_EXAMPLE_TOP = "red-5"
_EXAMPLE_HAND = ("red-2", "blue-5", "wild", "green-skip", "yellow-8")


@dataclass(frozen=True)
class Kind:
    """Cards that a player thinks of as one: like numbers, or a special in every color."""

    faces: list[str]
    copies: int
    # None for numbers, which score their value.
    points: int | None


def _kinds(side: SideInfo) -> list[Kind]:
    def likeness(card: CardInfo) -> object:
        return (card["turns"] or "", bool(card["flex"])) if card["number"] else card["symbol"]

    alike: dict[object, list[CardInfo]] = {}
    for card in side["cards"]:
        alike.setdefault(likeness(card), []).append(card)
    kinds = []
    for cards in alike.values():
        copies = sum(card["copies"] * len(card["faces"]) for card in cards)
        faces = [face for card in cards for face in card["faces"]]
        if cards[0]["number"]:
            # One of each number, in changing colors.
            by_value = [list(same) for _, same in groupby(cards, itemgetter("symbol"))]
            colored = [[face for card in same for face in card["faces"]] for same in by_value]
            faces = [each[i % len(each)] for i, each in enumerate(colored)]
        kinds.append(Kind(faces, copies, None if cards[0]["number"] else cards[0]["points"]))
    return kinds


def _example(rules: Rules) -> list[tuple[str, bool]]:
    """A small hand on a red 5, with the engine's word on which cards can be played."""
    by_face = {card.light.name: card.name for card in rules.deck}
    hand = [face for face in _EXAMPLE_HAND if face in by_face]
    if not {_EXAMPLE_TOP, "blue-1"} <= by_face.keys():
        return []
    game = Game.from_position(
        rules,
        hands=[[by_face[face] for face in hand], [by_face["blue-1"]]],
        discards=[by_face[_EXAMPLE_TOP]],
    )
    named = {move.face for move in game.legal_moves()}
    return [(face, face in named) for face in hand]


def _rulebooks(rules: Rules) -> list[str]:
    """None to choose from, if they are all the same."""
    options = [Rules(rules.edition, name).to_dict() | {"rulebook": ""} for name in RULEBOOKS]
    return list(RULEBOOKS) if any(each != options[0] for each in options) else []


def guide_facts(rules: Rules) -> dict[str, object]:
    """What the template needs to describe these rules."""
    deck = describe(rules)
    return {
        "rules": rules,
        "deck": deck,
        "editions": [describe(Rules(edition)) for edition in EDITIONS],
        "rulebooks": _rulebooks(rules),
        "sides": [{**side, "kinds": _kinds(side)} for side in deck["sides"]],
        "example_top": _EXAMPLE_TOP,
        "example": _example(rules),
        "launcher": deck["launcher"],
        "fire_percent": FIRE_PERCENT,
        "fewest": MIN_PLAYERS,
        "most": MAX_PLAYERS,
    }
