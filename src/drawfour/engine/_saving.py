"""A round as plain values and back, since compiled objects cannot be pickled as they are."""

from typing import Any

from drawfour.engine._box import Box
from drawfour.engine._cards import Card, names
from drawfour.engine._log import Log
from drawfour.engine._round import Round

_PLAIN = (
    "presses", "dark", "color", "direction", "turn", "decision", "after_color", "stack", "bluff",
    "exposed", "jump_in", "dry_draws", "round_winner", "winner", "ending",
)  # fmt: skip


def save(r: Round) -> dict[str, Any]:
    return {
        **{name: getattr(r, name) for name in (*_PLAIN, "chance", "first", "scores")},
        "steps": None if r.log is None else r.log.steps,
        "hands": [names(hand) for hand in r.hands],
        "pile": names(r.pile),
        "discards": names(r.discards),
        "shown": None if r.shown is None else names(r.shown),
    }


def restore(box: Box, saved: dict[str, Any]) -> Round:
    def cards(listed: list[str]) -> list[Card]:
        return [box.cards[name] for name in listed]

    log = None if saved["steps"] is None else Log(saved["steps"])
    r = Round(box, saved["chance"], log, saved["first"], saved["scores"])
    for name in _PLAIN:
        setattr(r, name, saved[name])
    r.hands = [cards(hand) for hand in saved["hands"]]
    r.pile = cards(saved["pile"])
    r.discards = cards(saved["discards"])
    r.shown = None if saved["shown"] is None else cards(saved["shown"])
    return r
