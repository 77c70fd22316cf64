"""Lays options over an edition, and turns it into the tables that a round is played with."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from drawfour.engine.cards._box import Box
from drawfour.engine.cards._faces import COLORS, NO_COLOR, Card, Face
from drawfour.engine.editions import EDITIONS, Edition, Print, effects
from drawfour.engine.rules._own_cards import EFFECTS, with_cards

_SEVEN_ZERO = {"7": [effects.Swap], "0": [effects.PassHands]}
_SHUFFLE_CARD = Print("wild-shuffle", "Shuffle Hands", 1, 40, [effects.ShuffleHands])
BLANK_EFFECTS = ("plain", "swap", "pass-hands", "skip-all", "all-draw-2", "target-draw-4")
_EXTRAS = {"wild-shuffle", "wild-blank1", "wild-blank2", "wild-blank3"}


def with_options(edition: Edition, options: dict[str, Any]) -> Edition:
    """With the cards that the options put in, and the effects that they give."""
    light, dark = list(edition.deck), list(edition.dark)
    if options["shuffle_hands"]:
        light.append(_SHUFFLE_CARD)
    for n, name in enumerate(options["blanks"], start=1):
        light.append(Print(f"wild-blank{n}", f"Blank {n}", 1, 40, EFFECTS[name]))
    if options["cards"]:
        taken = {p.symbol for other in EDITIONS.values() for p in (*other.deck, *other.dark)}
        light = with_cards(light, options["cards"], taken | _EXTRAS)
    if options["seven_zero"]:
        for side in light, dark:
            side[:] = [replace(p, does=_SEVEN_ZERO.get(p.symbol, p.does)) for p in side]
    return replace(edition, deck=light, dark=dark)


def _faces(side: Sequence[Print]) -> dict[str, Face]:
    symbols = list(dict.fromkeys(p.symbol for p in side))
    faces = {}
    for p in side:
        color = NO_COLOR if p.color is None else COLORS.index(p.color)
        symbol = symbols.index(p.symbol)
        faces[p.name] = Face(p.name, color, symbol, p.points, list(p.does), p.restricted)
        faces[p.name].alike = sum(other.copies for other in side if other.symbol == p.symbol)
    return faces


def pack(edition: Edition, options: dict[str, Any]) -> Box:
    light = _faces(edition.deck)
    dark = _faces(edition.dark) or light
    for index, face in enumerate([*light.values(), *dark.values()]):
        face.index = index
    deck = edition.pairs or [p.name for p in edition.deck for _ in range(p.copies)]
    cards = {}
    for name in deck:
        front, _, back = name.partition("/")
        cards[name] = Card(light[front], dark[back or front])
    return Box(edition, options, [cards[name] for name in deck])
