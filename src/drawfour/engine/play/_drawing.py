"""Taking cards: from the pile or the launcher, by the count or "until", up to the mercy limit."""

from mypy_extensions import i64

from drawfour.engine.cards._effects import UNTIL_COLOR, UNTIL_FIRED
from drawfour.engine.cards._faces import Card
from drawfour.engine.events import Why
from drawfour.engine.play._marks import drop_marks
from drawfour.engine.play._offers import way_refusal
from drawfour.engine.play._round import TURN, Penalty, Round
from drawfour.engine.views import _report as report


def can_draw(r: Round) -> bool:
    return len(r.pile) > 0 or len(r.discards) > 1


def _can_take(r: Round, seat: i64) -> bool:
    """What a seat owes lapses with the last card to be had, or at its mercy limit."""
    if r.out and not (r.is_in(seat) and r.seats_in() > 1):
        return False
    return can_draw(r) and len(r.hands[seat]) < r.box.mercy


def _took(r: Round, seat: i64, count: i64, why: Why) -> None:
    if r.listeners or r.log is not None:
        report.drew(r, seat, count, why)
    if len(r.hands[seat]) >= r.box.mercy:
        leave(r, seat)


def leave(r: Round, seat: i64) -> None:
    """The round goes on without this seat, which has too many cards or none."""
    hand = r.hands[seat]
    r.hands[seat] = []
    r.discards = hand + r.discards
    r.out |= 1 << seat
    r.gone = [*r.gone, seat]
    r.exposed &= ~(1 << seat)
    if r.turn == seat:
        r.turn, r.decision, r.penalty = r.after(seat), TURN, None
    report.left(r, seat, hand)
    drop_marks(r, seat)


def _reshuffle(r: Round) -> None:
    top = r.discards.pop()
    r.pile = r.discards
    r.discards = [top]
    r.chance.shuffle(r.pile)
    report.shuffled(r, r.pile)
    report.reshuffled(r)


def _take_one(r: Round, seat: i64) -> Card:
    if not r.pile:
        _reshuffle(r)
    card = r.pile.pop()
    r.hands[seat].append(card)
    return card


def _take_cards(r: Round, seat: i64, wanted: i64, why: Why) -> None:
    count: i64 = 0
    while count < wanted and _can_take(r, seat):
        _take_one(r, seat)
        count += 1
    _took(r, seat, count, why)


def _press(r: Round, seat: i64, why: Why) -> bool:
    if r.presses:
        burst: i64 = r.presses[0]
        r.presses = r.presses[1:]
    else:
        burst = r.chance.press()
    report.pressed(r, seat, burst, why)
    _take_cards(r, seat, burst, why)
    return burst > 0


def take(r: Round, seat: i64, count: i64, why: Why) -> None:
    """Draws that many cards, or where there is a launcher presses it that many times."""
    if not r.box.launcher:
        _take_cards(r, seat, count, why)
        return
    while count > 0 and _can_take(r, seat):
        _press(r, seat, why)
        count -= 1


def take_penalty(r: Round, penalty: Penalty, seat: i64, why: Why) -> None:
    r.penalty = None
    until = penalty.way.until
    if until == UNTIL_COLOR:
        take_until_color(r, seat, why)
    elif until == UNTIL_FIRED:
        while _can_take(r, seat) and not _press(r, seat, why):
            pass
    else:
        take(r, seat, penalty.amount, why)


def take_until_color(r: Round, seat: i64, why: Why) -> None:
    count: i64 = 0
    while _can_take(r, seat):
        count += 1
        if r.face(_take_one(r, seat)).color_id == r.color:
            break
    _took(r, seat, count, why)


def take_until_playable(r: Round, seat: i64) -> None:
    count: i64 = 0
    while _can_take(r, seat):
        count += 1
        if way_refusal(r, seat, r.face(_take_one(r, seat))) is None:
            break
    _took(r, seat, count, "turn")
