"""The end of a round, and of the match."""

from typing import Final

from mypy_extensions import i64

from drawfour.engine.events import Ending
from drawfour.engine.play._ring import NOBODY
from drawfour.engine.play._round import TURN, Round
from drawfour.engine.views import _report as report

KNOCKOUT_POINTS: Final = 250


def hand_points(r: Round, seat: i64) -> i64:
    if not r.is_in(seat) and not r.box.play_on:
        return KNOCKOUT_POINTS
    points: i64 = 0
    for card in r.hands[seat]:
        points += r.face(card).points
    return points


def cheapest_hand(r: Round) -> i64:
    """Who wins a round that nobody went out of."""
    seats = [seat for seat in range(r.players) if r.is_in(seat)]
    return min([(hand_points(r, seat), len(r.hands[seat]), seat) for seat in seats])[2]


def end_round(r: Round, winner: i64, reason: Ending) -> None:
    if r.box.play_on and r.gone:
        winner = r.gone[0]
    gains = [0] * r.players
    ally = r.partner(winner)
    for seat in range(r.players):
        if r.box.lowest_wins:
            gains[seat] = hand_points(r, seat)
        elif seat != winner and seat != ally:
            gains[winner] = gains[ally] = gains[winner] + hand_points(r, seat)
    r.scores = [r.scores[seat] + gains[seat] for seat in range(r.players)]

    r.round_winner = winner
    r.winner = _match_winner(r)
    r.ending, r.gains = reason, gains
    r.turn = NOBODY
    r.decision = TURN
    r.penalty = None
    r.exposed = 0
    r.jump_in = False
    report.ended(r)


def _match_winner(r: Round) -> i64:
    # Not an i64, or a huge starting score would overflow when compared with it.
    target = int(r.box.target)
    if target == 0:
        return r.round_winner
    if r.box.lowest_wins:
        lowest = min(r.scores)
        if max(r.scores) >= target and r.scores.count(lowest) == 1:
            return r.scores.index(lowest)
    # Partners' totals differ only when the line-up has changed, and then either one's counts.
    elif max(r.scores[r.round_winner], r.scores[r.partner(r.round_winner)]) >= target:
        return r.round_winner
    return NOBODY
