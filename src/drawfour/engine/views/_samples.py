"""A whole round for any view, even one that was written by hand: what `Game.from_view` does."""

from typing import Any

from drawfour.engine._errors import quoted
from drawfour.engine.cards._faces import COLORS
from drawfour.engine.events import Event
from drawfour.engine.play._chance import Seeded
from drawfour.engine.play._round import DECISIONS, Round
from drawfour.engine.rules._rules import check_players
from drawfour.engine.views._history import Knowledge
from drawfour.engine.views._sampler import Sampler, sampler_for
from drawfour.engine.views._secrecy import own_copy
from drawfour.engine.views._slots import whole_deck
from drawfour.engine.views._view import View, contents

# A search asks for the same view again and again. It is taken out while it is in use, so that
# threads do not share it.
_last_view: list[tuple[list[Any], Sampler, list[Event]]] = []


def sample_round(view: View, chance: Seeded) -> tuple[Round, list[Event]]:
    """With the view's events, in a list that samples share and so must not change."""
    events, count, _ = view._history()
    now = [contents(view), events[:count]]
    try:
        before, sampler, past = _last_view.pop()
    except IndexError:
        before = []
    if before != now:
        _check(view)
        known = Knowledge(view)
        # Its owner may change the view afterwards.
        before, past = [own_copy(now[0]), now[1]], own_copy(now[1])
        sampler = sampler_for(known, whole_deck(known.round.box), False)
    r = sampler.sample(chance)
    _last_view[:] = [(before, sampler, past)]
    return r, past


def _check(view: View) -> None:
    """A view may have been written by hand, and the round trusts what it is given."""
    if view.turn is None:
        raise ValueError("This round is over, so there is no decision to go on from.")
    counts, seats = view.counts, range(len(view.counts))
    check_players(view.rules, len(counts))
    fits = {
        "seat": view.seat in (None, *seats),
        "turn": view.turn in seats and view.turn not in view.out,
        "out": set(view.out) <= set(seats),
        "exposed": set(view.exposed) <= set(seats),
        "counts": all(counts[n] == 0 if n in view.out else counts[n] > 0 for n in seats),
        "hand": view.seat not in seats or len(view.hand) == counts[view.seat or 0],
        "scores": len(view.scores) == len(counts),
        "draw_count": view.draw_count >= 0,
        "discard_count": view.discard_count > 0,
        "color": view.color in (None, *COLORS),
        "direction": view.direction in (1, -1),
        "decision": view.decision in DECISIONS,
        "penalty": (view.penalty is not None) == (view.decision == "penalty"),
    }
    fits["marks"] = all(len(on) == len(counts) for on in view.marks.values())
    for key, fit in fits.items():
        if not fit:
            raise ValueError(f"No game gives this view: its {key} is {quoted(getattr(view, key))}.")
