"""Checks what a caller hands to a new game, and lays out a given position."""

from collections import Counter
from collections.abc import Iterable, Mapping

from drawfour.engine import quoted
from drawfour.engine.fast import COLORS, NO_COLOR, Box, Card, Round, begin_log


def checked_marks(r: Round, named: Mapping[str, Iterable[bool]]) -> dict[str, list[bool]]:
    marks, found = {mark.name: mark for mark in r.box.marks}, {}
    for name, given in named.items():
        if name not in marks:
            raise ValueError(f"This edition has no {name}.")
        found[name] = on = list(given) if isinstance(given, Iterable) else []
        if len(on) != r.players or any(each not in (True, False) for each in on):
            raise ValueError(f"{name} must be True or False for each of the {r.players} seats.")
        if marks[name].renews and not any(on):
            raise ValueError(f"{name} cannot be off for every seat: then it comes on for all.")
    return found


def take_from_deck(box: Box, *groups: Iterable[Card | str]) -> list[list[Card]]:
    """The named cards, provided that one deck has them all."""
    left = Counter(card.name for card in box.deck)
    taken = []
    for group in groups:
        named = group.split() if isinstance(group, str) else [str(card) for card in group]
        cards = []
        for name in (name.strip().lower() for name in named):
            if name not in left:
                whole = " Flip cards are named whole, as LIGHT/DARK." if box.two_sided else ""
                raise ValueError(f"This deck has no card {quoted(name)}.{whole}")
            if left[name] == 0:
                raise ValueError(f"This deck has only {box.deck.count(box.cards[name])} of {name}.")
            left[name] -= 1
            cards.append(box.cards[name])
        taken.append(cards)
    return taken


def lay_out(
    r: Round, piles: list[list[Card]], direction: int, color: str | None, side: str
) -> None:
    """Sets up a position from its discards, its draw pile (top first) and its hands."""
    discards, draw, *hands = piles
    if not discards:
        raise ValueError("discards must have at least the top card.")
    if not all(hands):
        raise ValueError("Every hand must have at least one card.")
    if max(map(len, hands)) >= r.box.mercy:
        raise ValueError(f"A hand must have fewer than {r.box.mercy} cards, the mercy limit.")
    if direction not in (1, -1):
        raise ValueError(f"direction must be 1 or -1, not {quoted(direction)}.")
    sides = ("light", "dark") if r.box.two_sided else ("light",)
    if side not in sides:
        raise ValueError(f"side must be {' or '.join(sides)} in this edition, not {quoted(side)}.")
    r.hands, r.discards, r.pile = hands, discards, draw[::-1]
    r.direction = int(direction)
    r.dark = side == "dark"
    r.color = _color_in_force(r, color)
    begin_log(r)


def _color_in_force(r: Round, color: str | None) -> int:
    top = r.top()
    if not r.box.has_colors:
        if color is not None:
            raise ValueError("This edition has no colors.")
        return NO_COLOR
    if top.color is not None and color not in (None, top.color):
        raise ValueError(f"color cannot be {quoted(color)} while {top} is on top.")
    if (color := top.color or color) not in r.colors():
        raise ValueError(f"With {top} on top, color must be one of {', '.join(r.colors())}.")
    return COLORS.index(str(color))
