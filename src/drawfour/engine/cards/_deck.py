"""Lays options over an edition, and turns it into the tables that a round is played with."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from drawfour.engine.cards._box import Box
from drawfour.engine.cards._faces import Card, Face
from drawfour.engine.editions import EDITIONS, Edition, Print, effects
from drawfour.engine.rules._own_cards import EFFECTS, with_cards

_SEVEN_ZERO = {7: [effects.Swap], 0: [effects.PassHands]}
_SHUFFLE_CARD = Print("wild-shuffle", "Shuffle Hands", 1, 40, [effects.ShuffleHands])
BLANK_EFFECTS = ("plain", "swap", "pass-hands", "skip-all", "all-draw-2", "target-draw-4")
# No later edition's symbols are taken, since players may have given them to cards of their own.
_TAKEN = {"wild-shuffle", "wild-blank1", "wild-blank2", "wild-blank3"} | {
    p.symbol
    for name in ("classic", "flip", "attack", "all-wild", "no-mercy")
    for p in (*EDITIONS[name].deck, *EDITIONS[name].dark)
}


def with_options(edition: Edition, options: dict[str, Any]) -> Edition:
    """With the cards that the options put in, and the effects that they give."""
    light, dark = list(edition.deck), list(edition.dark)
    if options["shuffle_hands"]:
        light.append(_SHUFFLE_CARD)
    for n, name in enumerate(options["blanks"], start=1):
        light.append(Print(f"wild-blank{n}", f"Blank {n}", 1, 40, EFFECTS[name]))
    if options["cards"]:
        light = with_cards(light, options["cards"], _TAKEN)
    if options["seven_zero"]:
        light, dark = list(map(_seven_zero, light)), list(map(_seven_zero, dark))
    return replace(edition, deck=light, dark=dark)


def _seven_zero(p: Print) -> Print:
    if p.number not in _SEVEN_ZERO:
        return p
    does = _SEVEN_ZERO[p.number]
    return replace(p, does=does, flex=p.flex and replace(p.flex, does=does))


def _faces(edition: Edition, side: Sequence[Print], first: int) -> dict[str, Face]:
    alike = Counter[str]()
    for p in side:
        alike[p.counts_as] += p.copies
    symbols = list(alike)
    return {
        p.name: Face(p, edition.marks, index, symbols.index(p.counts_as), alike[p.counts_as])
        for index, p in enumerate(side, first)
    }


def pack(edition: Edition, options: dict[str, Any]) -> Box:
    light = _faces(edition, edition.deck, 0)
    dark = _faces(edition, edition.dark, len(light)) or light
    deck = edition.pairs or [p.name for p in edition.deck for _ in range(p.copies)]
    cards = {}
    for name in deck:
        front, _, back = name.partition("/")
        cards[name] = Card(light[front], dark[back or front])
    return Box(edition, options, [cards[name] for name in deck], light, dark)
