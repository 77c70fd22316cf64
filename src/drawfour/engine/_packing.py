"""Turns an edition and its options into the tables that a round is played with."""

from dataclasses import replace
from typing import Any

from drawfour.engine._box import Box
from drawfour.engine._cards import COLORS, NO_COLOR, Card, Face
from drawfour.engine._editions import EDITIONS
from drawfour.engine._editions._classic import BLANK_EFFECTS, BLANK_POINTS, SHUFFLE_CARD
from drawfour.engine._editions._edition import Print, wild
from drawfour.engine._effects import PASS_HANDS, SWAP, Effect

_SEVEN_ZERO = {"7": Effect(SWAP), "0": Effect(PASS_HANDS)}


def prints(options: dict[str, Any]) -> tuple[list[Print], list[Print]]:
    """The light and dark faces in play, with the effects that the options give them."""
    edition = EDITIONS[options["edition"]]
    light, dark = list(edition.light), list(edition.dark)
    if options["shuffle_hands"]:
        light.append(SHUFFLE_CARD)
    for n, name in enumerate(options["blanks"], start=1):
        effect = BLANK_EFFECTS[name]
        light.append(wild(f"wild-blank{n}", copies=1, points=BLANK_POINTS, effect=effect))
    if options["seven_zero"]:
        for side in light, dark:
            side[:] = [replace(p, effect=_SEVEN_ZERO.get(p.symbol, p.effect)) for p in side]
    return light, dark


def _faces(side: list[Print]) -> dict[str, Face]:
    symbols = list(dict.fromkeys(p.symbol for p in side))
    faces = {}
    for p in side:
        color = NO_COLOR if p.color is None else COLORS.index(p.color)
        faces[p.name] = Face(p.name, color, symbols.index(p.symbol), p.points, p.effect)
    return faces


def pack(options: dict[str, Any]) -> Box:
    edition = EDITIONS[options["edition"]]
    light, dark = prints(options)
    light_faces = _faces(light)
    dark_faces = _faces(dark) or light_faces
    deck = edition.pairs or [p.name for p in light for _ in range(p.copies)]
    cards = {}
    for name in deck:
        front, _, back = name.partition("/")
        cards[name] = Card(light_faces[front], dark_faces[back or front])
    return Box(
        options,
        [cards[name] for name in deck],
        launcher=edition.launcher,
        cannot_open={p.name for p in light if p.cannot_open},
    )
