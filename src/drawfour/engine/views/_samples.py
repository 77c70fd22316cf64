"""A whole round for any view, even one that was written by hand: what `Game.from_view` does."""

from dataclasses import replace

from drawfour.engine._errors import quoted
from drawfour.engine.cards._faces import COLORS
from drawfour.engine.play._chance import Seeded
from drawfour.engine.play._legal import legal_moves
from drawfour.engine.play._round import DECISIONS, Penalty, Round
from drawfour.engine.rules._rules import check_players
from drawfour.engine.views._clues import deck_for
from drawfour.engine.views._sampler import Sampler, sampler_for
from drawfour.engine.views._view import View

# A search asks for the same view again and again. It is taken out while it is in use, so that
# threads do not share it.
_last_view: list[tuple[View, Sampler]] = []


def sample_round(view: View, chance: Seeded) -> Round:
    try:
        known, sampler = _last_view.pop()
    except IndexError:
        known = None
    if known is None or known != view:
        _check(view)
        # Its owner may change the view afterwards.
        lists = ("hand", "counts", "scores", "exposed", "out", "events")
        known = replace(view, **{name: getattr(view, name).copy() for name in lists})
        sampler = sampler_for(view, deck_for(view.rules), False)
    r = sampler.sample(chance)
    _last_view[:] = [(known, sampler)]
    if r.penalty is not None and view.seat == view.turn and r.penalty.face is not r.top():
        _fit_penalty(view, r, r.penalty)
    return r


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
    for key, fit in fits.items():
        if not fit:
            raise ValueError(f"No game gives this view: its {key} is {quoted(getattr(view, key))}.")


def _fit_penalty(view: View, r: Round, p: Penalty) -> None:
    """Without the events, only the seat's moves tell what card a deflection has covered."""
    plays = {move for move in view.moves if move.action == "play"}
    for face in p.face, *deck_for(view.rules).faces(r.dark):
        if face.stackable:
            r.penalty = Penalty(p.by, p.victim, p.amount, face, None, False)
            if {move for move in legal_moves(r, r.turn) if move.action == "play"} == plays:
                return
    r.penalty = p
