"""A round's beginning and its end: the deal, the opening card, and the scores."""

from typing import Final

from mypy_extensions import i64

from drawfour.engine.cards._effects import FLIP, PENALTY, REVERSE, SKIP
from drawfour.engine.cards._faces import NO_COLOR, Card, Face
from drawfour.engine.events import Ending
from drawfour.engine.play._drawing import take
from drawfour.engine.play._ring import NOBODY
from drawfour.engine.play._round import TURN, Round
from drawfour.engine.play._specials import ask_color, flip, reverse, skip
from drawfour.engine.views import _report as report

KNOCKOUT_POINTS: Final = 250


def deal(r: Round, staged: list[Card] | None = None) -> None:
    """Deals a new round. `staged` cards lie on top of the shuffled rest, top first."""
    if r.log is not None:
        r.log.begin({})
    pile = r.box.deck.copy()
    for card in staged or []:
        pile.remove(card)
    r.chance.shuffle(pile)
    if staged:
        pile += staged[::-1]
    r.pile = pile
    report.shuffled(r, pile)

    seat = r.first
    for _card in range(r.box.hand_size * r.players):
        r.hands[seat].append(pile.pop())
        seat = r.after(seat)
    if r.box.marks:
        r.set_marks({})
    report.dealt(r)

    stands = _bury_unfit(r)
    card = pile.pop()
    r.discards.append(card)
    r.color = card.light.color_id
    report.turned_up(r, card, False)
    if stands and r.box.opening_applies and r.color != NO_COLOR and not card.light.printed.own:
        _open_with(r, card.light)
    ask_color(r, r.turn)
    report.close_step(r, True)


def _can_open(r: Round, face: Face) -> bool:
    if r.box.opening_number:
        return face.number
    return not r.box.opening_applies or not face.printed.cannot_open


def _bury_unfit(r: Round) -> bool:
    """Puts cards under the pile until one may open. False if a whole pass finds none."""
    left: i64 = len(r.pile)
    while left > 0:
        if _can_open(r, r.pile[-1].light):
            return True
        card = r.pile.pop()
        r.pile.insert(0, card)
        report.turned_up(r, card, True)
        left -= 1
    return False


def _open_with(r: Round, face: Face) -> None:
    for effect in face.does:
        if effect.kind == SKIP:
            skip(r, 1)
        elif effect.kind == REVERSE:
            reverse(r, r.first)
        elif effect.kind == PENALTY:
            take(r, r.turn, effect.amount, "penalty")
            r.turn = r.after(r.turn)
        elif effect.kind == FLIP:
            flip(r)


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
