"""The cards in play as plain data, from which pages and the terminal draw and explain them."""

from functools import lru_cache
from typing import Literal, TypedDict, get_args

from drawfour.engine.cards import _effects
from drawfour.engine.cards._effects import OTHERS_DRAW, PENALTY, TARGET_DRAWS, Effect
from drawfour.engine.cards._faces import COLORS
from drawfour.engine.editions import Print
from drawfour.engine.events import Side, Unit
from drawfour.engine.play._scoring import KNOCKOUT_POINTS
from drawfour.engine.rules._rules import Rules, edition_of
from drawfour.engine.views._report import unit_of

# Their names in `_effects`.
EffectType = Literal[
    "skip", "skip_all", "reverse", "penalty", "others_draw", "target_draws", "swap", "pass_hands",
    "shuffle_hands", "discard_all", "flip", "roulette",
]  # fmt: skip
_TYPES = {getattr(_effects, name.upper()): name for name in get_args(EffectType)}


class EffectInfo(TypedDict):
    type: EffectType
    amount: int
    unit: Unit | None


class CardInfo(TypedDict):
    """All the faces with one symbol. A colored one is named COLOR-SYMBOL, and has `copies` each."""

    symbol: str
    wild: bool
    label: str
    icon: str | None
    copies: int
    points: int
    number: bool
    effects: list[EffectInfo]
    restricted: bool
    own: bool
    words: str


class SideInfo(TypedDict):
    name: Side
    colors: list[str]
    cards: list[CardInfo]


class DeckInfo(TypedDict):
    edition: str
    title: str
    summary: str
    launcher: bool
    # What a seat that is knocked out counts as.
    knockout_points: int
    sides: list[SideInfo]


@lru_cache(maxsize=256)
def describe(rules: Rules) -> DeckInfo:
    """Equal rules share one description, so do not change it."""
    e = edition_of(rules)
    sides: list[SideInfo] = [
        {
            "name": name,
            "colors": [color for color in COLORS if any(p.color == color for p in prints)],
            "cards": [_card(p, e.launcher) for p in {p.symbol: p for p in prints}.values()],
        }
        for name, prints in zip(get_args(Side), (e.deck, e.dark), strict=True)
        if prints
    ]
    return DeckInfo(
        edition=e.name,
        title=e.title,
        summary=e.summary,
        launcher=e.launcher,
        knockout_points=KNOCKOUT_POINTS,
        sides=sides,
    )


def _card(p: Print, launcher: bool) -> CardInfo:
    number = p.symbol.isdigit()
    return {
        "symbol": p.symbol,
        "wild": p.color is None,
        "label": p.label,
        "icon": None if number or p.own else p.symbol.removeprefix("wild-"),
        "copies": p.copies,
        "points": p.points,
        "number": number,
        "effects": [_effect(effect, launcher) for effect in p.does],
        "restricted": p.restricted,
        "own": p.own,
        "words": p.words,
    }


def _effect(effect: Effect, launcher: bool) -> EffectInfo:
    draws = effect.kind in (PENALTY, OTHERS_DRAW, TARGET_DRAWS)
    unit = unit_of(effect.until, launcher) if draws else None
    return {"type": _TYPES[effect.kind], "amount": effect.amount, "unit": unit}
