"""The cards in play as plain data, from which pages and the terminal draw and explain them."""

from dataclasses import asdict
from functools import lru_cache
from typing import Literal, TypedDict, cast, get_args

from drawfour.engine.cards import _effects
from drawfour.engine.cards._box import Box
from drawfour.engine.cards._effects import OTHERS_DRAW, PENALTY, REVERSE, TARGET_DRAWS, Effect
from drawfour.engine.cards._faces import COLORS, Face, Way
from drawfour.engine.editions import Mark
from drawfour.engine.events import Side, Unit
from drawfour.engine.play._chance import Steady
from drawfour.engine.play._dealing import KNOCKOUT_POINTS
from drawfour.engine.play._round import Round
from drawfour.engine.rules._rules import Rules, box_for, edition_of
from drawfour.engine.views._preview import preview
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


class WayInfo(TypedDict):
    effects: list[EffectInfo]
    # What is different at a table of two: its player plays again, or is the one whom it hits.
    with_two: Literal["again", "hits_you"] | None


class FlexInfo(WayInfo):
    """`costs` is a mark's name. Without a color that it `fits`, it does wherever the card does."""

    costs: str | None
    fits: str | None


class CardInfo(WayInfo):
    """Faces that differ in nothing but their colors, each of which has `copies`."""

    faces: dict[str, str | None]
    symbol: str
    wild: bool
    label: str
    icon: str | None
    copies: int
    points: int
    number: bool
    value: int | None
    flex: FlexInfo | None
    turns: str | None
    turns_all: str | None
    restricted: bool
    last_wild: bool
    own: bool
    words: str


class SideInfo(TypedDict):
    name: Side
    colors: list[str]
    cards: list[CardInfo]


class MarkInfo(TypedDict):
    name: str
    label: str
    starts_on: bool
    renews: bool


class DeckInfo(TypedDict):
    edition: str
    title: str
    summary: str
    launcher: bool
    # What a seat that is knocked out counts as.
    knockout_points: int
    marks: list[MarkInfo]
    sides: list[SideInfo]


@lru_cache(maxsize=256)
def describe(rules: Rules) -> DeckInfo:
    """Equal rules share one description, so do not change it."""
    e, box = edition_of(rules), box_for(rules)
    sides: list[SideInfo] = [
        {
            "name": name,
            "colors": [color for color in COLORS if any(p.color == color for p in prints)],
            "cards": _cards(box, [box.face(p.name, name == "dark") for p in prints]),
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
        marks=[cast(MarkInfo, asdict(mark)) for mark in e.marks],
        sides=sides,
    )


def _cards(box: Box, faces: list[Face]) -> list[CardInfo]:
    """By symbol, in the order of the box."""
    by_symbol: dict[str, list[CardInfo]] = {}
    for face in faces:
        card = _card(box, face)
        cards = by_symbol.setdefault(card["symbol"], [])
        if alike := [each for each in cards if {**each, "faces": card["faces"]} == card]:
            alike[0]["faces"] |= card["faces"]
        else:
            cards.append(card)
    return [card for cards in by_symbol.values() for card in cards]


def _card(box: Box, face: Face) -> CardInfo:
    p, flex = face.printed, None
    if p.flex is not None and face.flex is not None:
        flex = FlexInfo(**_way(box, face.flex), costs=_name(p.flex.costs), fits=p.flex.fits)
    return {
        **_way(box, face),
        "faces": {p.name: p.color},
        "symbol": p.symbol,
        "wild": p.color is None,
        "label": p.label,
        "icon": None if face.number or p.own else p.counts_as.removeprefix("wild-"),
        "copies": p.copies,
        "points": p.points,
        "number": face.number,
        "value": p.number,
        "flex": flex,
        "turns": _name(p.turns),
        "turns_all": _name(p.turns_all),
        "restricted": p.restricted,
        "last_wild": p.last_wild,
        "own": p.own,
        "words": p.words,
    }


def _name(mark: Mark | None) -> str | None:
    return None if mark is None else mark.name


def _way(box: Box, way: Way) -> WayInfo:
    info = WayInfo(effects=[_effect(effect, box.launcher) for effect in way.does], with_two=None)
    if any(effect.kind == REVERSE and effect.amount for effect in way.does):
        # Its player holds two of it, and plays one on a third in a color that it fits.
        r, card = Round(box, Steady(), None, 0, [0, 0]), [box.halves[way.index]]
        r.hands, r.discards, r.pile, r.marks = [card * 2, card * 2], card, card * 20, -1
        r.color = next((suit for suit in range(4) if way.traits >> suit & 1), 0)
        seen = preview(r, 0, box.play(way, 0, 1))
        hit = any(draw["seat"] == 0 for draw in seen["draws"])
        info["with_two"] = "hits_you" if hit else "again" if seen["next"] == 0 else None
    return info


def _effect(effect: Effect, launcher: bool) -> EffectInfo:
    draws = effect.kind in (PENALTY, OTHERS_DRAW, TARGET_DRAWS)
    unit = unit_of(effect.until, launcher) if draws else None
    return {"type": _TYPES[effect.kind], "amount": effect.amount, "unit": unit}
