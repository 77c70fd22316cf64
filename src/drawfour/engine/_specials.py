"""What a card does once it lies on the discards."""

from mypy_extensions import i64

from drawfour.engine import _report as report
from drawfour.engine._cards import NO_COLOR, Card, Face
from drawfour.engine._drawing import take, take_penalty
from drawfour.engine._effects import (
    FLIP,
    OTHERS_DRAW,
    PASS_HANDS,
    PENALTY,
    PLAY_AGAIN,
    REVERSE,
    SHUFFLE_HANDS,
    SKIP,
    SWAP,
    TARGET_DRAWS,
)
from drawfour.engine._round import ANSWER, COLOR, Round


def take_effect(r: Round, seat: i64, face: Face, target: i64) -> i64:
    """Carries out a played card, with the next seat on turn. Gives the seats handed a new hand."""
    effect = face.effect
    going_out = not r.hands[seat]
    if effect == PENALTY:
        _penalize(r, face, going_out)
    elif effect == OTHERS_DRAW:
        for steps in range(1, r.players):
            take(r, r.left_of(seat, steps), face.amount, "effect")
    elif effect == TARGET_DRAWS:
        take(r, target, face.amount, "effect")
    elif effect == FLIP:
        flip(r)
        if not going_out:
            ask_color(r, seat)
    elif effect == REVERSE:
        reverse(r)
        r.turn = r.after(seat)
        if r.players == 2 and not going_out:
            skip(r, 1)
    elif going_out:
        # Nobody is left to skip, and a last card moves no hands.
        pass
    elif effect == SKIP:
        skip(r, face.amount)
    elif effect == PLAY_AGAIN:
        skip(r, r.players)
    elif effect == SWAP:
        r.hands[seat], r.hands[target] = r.hands[target], r.hands[seat]
        report.swapped(r, seat, target)
        return 1 << seat | 1 << target
    elif effect == PASS_HANDS:
        r.hands = [r.hands[r.left_of(other, -r.direction)] for other in range(r.players)]
        report.passed_hands(r, seat)
        return (1 << r.players) - 1
    elif effect == SHUFFLE_HANDS:
        _shuffle_hands(r, seat)
        return (1 << r.players) - 1
    return 0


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


def _penalize(r: Round, face: Face, going_out: bool) -> None:
    r.stack += face.amount
    has_choice = r.shown is not None or (r.box.stacking and face.stackable)
    if has_choice and not going_out:
        r.decision = ANSWER
        report.threatened(r)
    else:
        take_penalty(r, r.turn, "penalty")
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
    for index in range(len(pool)):
        r.hands[r.left_of(seat, index + 1)].append(pool[index])
    report.shuffled_hands(r, seat)
