"""A round as plain values and back, since compiled objects cannot be pickled as they are."""

from typing import Any

from drawfour.engine.cards._box import Box
from drawfour.engine.cards._faces import Card, names
from drawfour.engine.play._round import Penalty, Round
from drawfour.engine.views._log import Log

_PLAIN = (
    "presses", "dark", "color", "direction", "turn", "decision", "after_color", "exposed",
    "jump_in", "dry_draws", "out", "gone", "round_winner", "winner", "ending", "gains", "marks",
)  # fmt: skip


def save(r: Round) -> dict[str, Any]:
    p = r.penalty
    return {
        **{name: getattr(r, name) for name in (*_PLAIN, "chance", "first", "scores")},
        "steps": None if r.log is None else r.log.steps,
        "hands": [names(hand) for hand in r.hands],
        "pile": names(r.pile),
        "discards": names(r.discards),
        "penalty": p
        and (p.by, p.victim, p.amount, p.way.offer, p.shown and names(p.shown), p.bluff),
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
    if saved["penalty"]:
        by, victim, amount, offer, shown, bluff = saved["penalty"]
        way = box.offers[offer].way
        assert way is not None
        r.penalty = Penalty(by, victim, amount, way, shown and cards(shown), bluff)
    return r
