"""A seat leaves a round that goes on without it: with no cards, or with too many."""

from mypy_extensions import i64

from drawfour.engine.play._round import TURN, Round
from drawfour.engine.views import _report as report


def leave(r: Round, seat: i64) -> None:
    hand = r.hands[seat]
    r.hands[seat] = []
    r.discards = hand + r.discards
    r.out |= 1 << seat
    r.gone = [*r.gone, seat]
    r.exposed &= ~(1 << seat)
    if r.turn == seat:
        r.turn, r.decision, r.penalty = r.after(seat), TURN, None
    report.left(r, seat, hand)
