"""Checks what a caller hands to a new game, and lays out a given position."""

import operator
from collections import Counter
from collections.abc import Iterable
from typing import Any

from drawfour.engine import _report as report
from drawfour.engine._box import Box
from drawfour.engine._cards import COLORS, NO_COLOR, Card
from drawfour.engine._chance import BURST_WEIGHTS
from drawfour.engine._errors import quoted
from drawfour.engine._log import Log
from drawfour.engine._ring import NOBODY
from drawfour.engine._round import Round


def whole_number(what: str, value: Any, low: int | None = None, high: int | None = None) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise ValueError(f"{what} must be a whole number, not {quoted(value)}.") from None
    if (low is not None and number < low) or (high is not None and number > high):
        bounds = f"at least {low}" if high is None else f"from {low} to {high}"
        raise ValueError(f"{what} must be {bounds}, not {quoted(value)}.")
    return number


def checked_scores(scores: Iterable[int] | None, players: int) -> list[int]:
    if scores is None:
        return [0] * players
    totals = [whole_number("A score", score, 0) for score in scores]
    if len(totals) != players:
        raise ValueError(f"scores must have one total for each of the {players} seats.")
    return totals


def checked_presses(presses: Iterable[int]) -> list[int]:
    return [whole_number("A press", burst, 0, len(BURST_WEIGHTS)) for burst in presses]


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


def begin_log(r: Round) -> Log:
    """Starts the round's history from where it stands."""
    r.log = log = Log([])
    log.begin({})
    report.set_up(r)
    report.close_step(r, True)
    if r.turn == NOBODY:
        report.ended(r)
    return log


def _color_in_force(r: Round, color: str | None) -> int:
    top = r.top()
    if not r.box.has_colors:
        if color is not None:
            raise ValueError("This edition has no colors.")
        return NO_COLOR
    if top.color != NO_COLOR:
        if color not in (None, COLORS[top.color]):
            raise ValueError(f"color cannot be {quoted(color)} while {top} is on top.")
        return top.color
    colors = COLORS[r.first_color() : r.first_color() + 4]
    if color not in colors:
        raise ValueError(f"With {top} on top, color must be one of {', '.join(colors)}.")
    return COLORS.index(color)
