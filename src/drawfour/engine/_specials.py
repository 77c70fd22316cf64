"""What a card does once it lies on the discards."""

from mypy_extensions import i64

from drawfour.engine import _effects as e
from drawfour.engine import _report as report
from drawfour.engine._cards import NO_COLOR, Card, Face
from drawfour.engine._drawing import take, take_penalty
from drawfour.engine._round import ANSWER, COLOR, Penalty, Round


def take_effects(r: Round, seat: i64, face: Face, target: i64, before: i64) -> i64:
    """With the next seat on turn; `before` was in force. Gives the seats handed a new hand."""
    going_out = not r.hands[seat]
    handed: i64 = 0
    for effect in face.does:
        kind = effect.kind
        if kind == e.PENALTY:
            _penalize(r, seat, face, before, going_out)
        elif kind == e.OTHERS_DRAW:
            for other in r.others(seat):
                take(r, other, effect.amount, "effect")
        elif kind == e.TARGET_DRAWS:
            take(r, target, effect.amount, "effect")
        elif kind == e.FLIP:
            flip(r)
            if not going_out:
                ask_color(r, seat)
        elif kind == e.REVERSE:
            reverse(r)
            r.turn = r.after(seat)
            if r.players == 2 and not going_out:
                skip(r, effect.amount)
        elif going_out:
            # Nobody is left to skip, and a last card moves no hands.
            pass
        elif kind == e.SKIP:
            skip(r, effect.amount)
        elif kind == e.SKIP_ALL:
            skip(r, r.players)
        elif kind == e.SWAP:
            handed |= _move_hands(r, r.swapping(seat, target))
            report.swapped(r, seat, target)
        elif kind == e.PASS_HANDS:
            handed |= _move_hands(r, r.passing())
            report.passed_hands(r, seat)
        elif kind == e.SHUFFLE_HANDS:
            _shuffle_hands(r, seat)
            handed = -1
    return handed


def _move_hands(r: Round, came_from: list[int]) -> i64:
    r.hands = [r.hands[seat] for seat in came_from]
    report.moved_hands(r, came_from)
    return sum([1 << seat for seat, source in enumerate(came_from) if source != seat])


def skip(r: Round, count: i64) -> None:
    """The seat on turn and those after it miss their turns, but never the whole table."""
    for _ in range(min(count, r.players - 1)):
        report.did(r, r.turn, "skip")
        r.turn = r.after(r.turn)


def reverse(r: Round) -> None:
    r.direction = -r.direction
    report.reversed_play(r)


def flip(r: Round) -> None:
    r.dark = not r.dark
    r.pile.reverse()
    r.discards.reverse()
    r.color = r.top().color
    report.flipped(r)


def ask_color(r: Round, seat: i64) -> None:
    """If a wild has come up unplayed, this seat names its color before play goes on."""
    if r.color == NO_COLOR and r.box.has_colors:
        r.after_color = r.turn
        r.turn = seat
        r.decision = COLOR


def _penalize(r: Round, seat: i64, face: Face, before: i64, going_out: bool) -> None:
    stack = r.penalty
    amount = face.amount if stack is None else face.amount + stack.amount
    doubtful = face.restricted and r.box.challenges and stack is None
    # Judged now, not at the challenge: a caught Uno may add cards to this hand in between.
    shown = r.hands[seat].copy() if doubtful else None
    penalty = Penalty(seat, r.turn, amount, face, shown, doubtful and r.holds_color(seat, before))
    if (doubtful or (r.box.stacking and face.stackable)) and not going_out:
        r.penalty = penalty
        r.decision = ANSWER
        report.threatened(r, penalty)
    else:
        take_penalty(r, penalty, r.turn, "penalty")
        r.turn = r.after(r.turn)


def discard_all(r: Round, seat: i64, color: i64) -> None:
    """Called before the Discard All itself is laid down, so that it ends on top."""
    hand = r.hands[seat]
    gone = [card for card in hand if r.face(card).color == color]
    r.hands[seat] = [card for card in hand if r.face(card).color != color]
    r.discards += gone
    report.discarded(r, seat, gone)


def _shuffle_hands(r: Round, seat: i64) -> None:
    pool: list[Card] = [card for hand in r.hands for card in hand]
    r.chance.shuffle(pool)
    report.shuffled(r, pool)
    r.hands = [[] for _ in range(r.players)]
    receiver = seat
    for card in pool:
        receiver = r.left_of(receiver)
        r.hands[receiver].append(card)
    report.shuffled_hands(r, seat)
