"""What a card does once it lies on the discards."""

from mypy_extensions import i64

from drawfour.engine.cards import _effects as e
from drawfour.engine.cards._faces import NO_COLOR, Card, Way
from drawfour.engine.play._drawing import take, take_penalty
from drawfour.engine.play._offers import gives_away
from drawfour.engine.play._ring import NOBODY
from drawfour.engine.play._round import ANSWER, COLOR, GAMBLE, Penalty, Round
from drawfour.engine.views import _report as report


def take_effects(r: Round, seat: i64, way: Way, target: i64, before: i64) -> i64:
    """With the next seat on turn; `before` was in force. Gives the seats handed a new hand."""
    last_card = not r.hands[seat]
    spared = last_card and not r.box.last_card_hits
    goes_on = not last_card or (r.box.play_on and r.seats_in() > 2)
    handed: i64 = 0
    for effect in way.does:
        kind = effect.kind
        if kind == e.PENALTY and not spared:
            _demand(r, _penalty_of(r, seat, way, before), last_card)
        elif kind == e.OTHERS_DRAW and not spared:
            for other in r.others(seat):
                take(r, other, effect.amount, "effect")
        elif kind == e.TARGET_DRAWS and not spared:
            take(r, target, effect.amount, "effect")
        elif kind == e.FLIP:
            flip(r)
        elif kind == e.REVERSE:
            reverse(r, seat)
            if goes_on and r.seats_in() == 2:
                skip(r, effect.amount)
        elif kind == e.SKIP and goes_on:
            skip(r, effect.amount)
        elif kind == e.SKIP_ALL and goes_on:
            skip(r, r.players)
        elif last_card:
            # It moves no hands, and asks nobody anything.
            pass
        elif kind == e.ROULETTE:
            r.decision = GAMBLE
        elif kind == e.SWAP and r.is_in(target):
            handed |= _move_hands(r, seat, target)
        elif kind == e.PASS_HANDS:
            handed |= _move_hands(r, seat, NOBODY)
        elif kind == e.SHUFFLE_HANDS:
            _shuffle_hands(r, seat)
            handed = -1
    return handed


def deflect(r: Round, seat: i64, way: Way, penalty: Penalty) -> None:
    if way.effect == e.REVERSE:
        reverse(r, seat)
    last_card = not r.hands[seat]
    if r.box.last_card_hits or not last_card:
        _demand(r, Penalty(seat, r.turn, penalty.amount, penalty.way, None, False), last_card)


def _move_hands(r: Round, seat: i64, target: i64) -> i64:
    came_from = r.passing() if target == NOBODY else r.swapping(seat, target)
    r.hands = [r.hands[giver] for giver in came_from]
    report.moved_hands(r, seat, target, came_from)
    return sum([1 << holder for holder, giver in enumerate(came_from) if giver != holder])


def skip(r: Round, count: i64) -> None:
    """The seat on turn and those after it miss their turns, but never the whole table."""
    for _seat in range(min(count, r.seats_in() - 1)):
        report.did(r, r.turn, "skip")
        r.turn = r.after(r.turn)


def reverse(r: Round, seat: i64) -> None:
    r.direction = -r.direction
    r.turn = r.after(seat)
    report.reversed_play(r)


def flip(r: Round) -> None:
    r.dark = not r.dark
    r.pile.reverse()
    r.discards.reverse()
    r.color = r.top().color_id
    report.flipped(r)


def ask_color(r: Round, seat: i64) -> None:
    """If a wild has come up unplayed, this seat names its color before play goes on."""
    if r.color == NO_COLOR and r.box.has_colors:
        r.after_color = r.turn
        r.turn = seat
        r.decision = COLOR


def _penalty_of(r: Round, seat: i64, way: Way, before: i64) -> Penalty:
    if r.penalty is not None:
        return Penalty(seat, r.turn, r.penalty.amount + way.amount, way, None, False)
    if way.restricted and r.box.challenges:
        # Judged now, not at the challenge: a caught Uno may add cards to this hand in between.
        bluff = gives_away(r, r.hands[seat], way, before, 0)
        return Penalty(seat, r.turn, way.amount, way, r.hands[seat].copy(), bluff)
    return Penalty(seat, r.turn, way.amount, way, None, False)


def _demand(r: Round, penalty: Penalty, last_card: bool) -> None:
    """Asks a victim who may have a choice, and serves any other at once."""
    passes_on = penalty.way.stackable and (r.box.stacking or r.box.deflect)
    if (passes_on or penalty.shown is not None) and not last_card:
        r.penalty = penalty
        r.decision = ANSWER
        report.threatened(r, penalty)
    else:
        take_penalty(r, penalty, penalty.victim, "penalty")
        r.turn = r.after(penalty.victim)


def discard_all(r: Round, seat: i64, color: i64) -> None:
    """Called before the Discard All itself is laid down, so that it ends on top."""
    hand = r.hands[seat]
    gone = [card for card in hand if r.face(card).color_id == color]
    r.hands[seat] = [card for card in hand if r.face(card).color_id != color]
    r.discards += gone
    report.discarded(r, seat, gone)


def _shuffle_hands(r: Round, seat: i64) -> None:
    pool: list[Card] = [card for hand in r.hands for card in hand]
    r.chance.shuffle(pool)
    report.shuffled(r, pool)
    r.hands = [[] for _ in range(r.players)]
    receivers = [*r.others(seat), seat]
    for n, card in enumerate(pool):
        r.hands[receivers[n % len(receivers)]].append(card)
    report.shuffled_hands(r, seat)
