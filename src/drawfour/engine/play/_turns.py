"""The turn flow. Every move, on every path, is checked and carried out by `make`."""

from mypy_extensions import i64

from drawfour.engine.cards._effects import FLIP, NOTHING
from drawfour.engine.cards._faces import NO_COLOR, Way
from drawfour.engine.play import _drawing as drawing
from drawfour.engine.play import _moves as moves
from drawfour.engine.play._dealing import cheapest_hand, end_round
from drawfour.engine.play._marks import turn_marks
from drawfour.engine.play._moves import Move, Offer
from drawfour.engine.play._offers import cardless_offers, offer_for, place_of, way_refusal
from drawfour.engine.play._ring import NOBODY
from drawfour.engine.play._round import DRAWN, GAMBLE, MORE, TURN, Round
from drawfour.engine.play._specials import ask_color, deflect, discard_all, take_effects
from drawfour.engine.views import _report as report


def make(r: Round, seat: i64, offer: Offer, uno: bool, nth: i64) -> None:
    """Raises `IllegalMove` unless the seat has this offer. `uno` and `nth` are as in `Move`."""
    way, kind, place = offer.way, offer.kind, i64(0)
    if way is None:
        legal = cardless_offers(r, seat) >> offer.number & 1 == 1
    else:
        place = place_of(r, seat, way, nth)
        legal = place >= 0 and way_refusal(r, seat, way) is None
        if offer.seat != NOBODY and not (r.in_bits() & ~(1 << seat)) >> offer.seat & 1:
            legal = False
    if not legal:
        _refuse(r, seat, offer, nth)
    if r.log is not None:
        r.log.begin({"seat": seat, "move": str(offer.marked(nth or None, uno and way is not None))})
    if way is not None:
        _play(r, seat, place, way, offer.follows, offer.seat, uno)
    elif kind == moves.DRAWING:
        _draw(r)
    elif kind == moves.PASSING:
        _pass(r)
    elif kind == moves.ACCEPTING or kind == moves.CHALLENGING:
        _answer(r, kind == moves.CHALLENGING)
    elif kind == moves.NAMING:
        _name_color(r, offer.follows)
    elif kind == moves.CALLING:
        _call_uno(r, seat)
    else:
        _catch(r, seat, offer.seat)
    if r.log is not None:
        report.close_step(r, kind not in (moves.CALLING, moves.CATCHING))


def make_move(r: Round, seat: i64, move: Move) -> None:
    """The same for any move, which may have been written by hand."""
    offers = r.box.offers
    if isinstance(move, Offer) and r.turn != NOBODY and r.is_in(seat):  # noqa: SIM102
        if move.number < len(offers) and offers[move.number] is move:
            make(r, seat, move, False, 0)
            return
    make(r, seat, offer_for(r, seat, move), move.uno, move.nth or 0)


def _refuse(r: Round, seat: i64, offer: Offer, nth: i64) -> None:
    offer_for(r, seat, offer.marked(nth or None, False))
    raise AssertionError(f"{offer} is of another deck.")


def call_time(r: Round) -> None:
    if r.log is not None:
        r.log.begin({"seat": None, "move": "time"})
    end_round(r, cheapest_hand(r), "time")


def _close_windows(r: Round) -> None:
    """The next real move ends every chance to catch or to jump in."""
    r.exposed = 0
    r.jump_in = False


def _end_turn(r: Round, seat: i64) -> None:
    r.turn = r.after(seat)
    r.decision = TURN


def _end_if_alone(r: Round) -> None:
    if r.out and r.seats_in() == 1:
        end_round(r, r.after(r.turn), "out" if r.box.play_on else "last_in")


def _play(r: Round, seat: i64, place: i64, way: Way, color: i64, target: i64, uno: bool) -> None:
    card = r.hands[seat].pop(place)
    if r.listeners or r.log is not None:
        report.played(r, seat, card, place, way, color, target)
    if way.costs | way.turns | way.turns_all:
        turn_marks(r, seat, way)

    before = r.color
    if way.discards_all:
        discard_all(r, seat, color)
    r.discards.append(card)
    r.color = color
    r.dry_draws = 0
    _close_windows(r)
    _end_turn(r, seat)
    handed: i64 = 0
    if r.penalty is not None and not way.stackable:
        deflect(r, seat, way, r.penalty)
    elif way.effect != NOTHING:
        handed = take_effects(r, seat, way, target, before)

    size: i64 = len(r.hands[seat])
    if size == 0 and r.is_in(seat):
        if not r.box.play_on:
            end_round(r, seat, "out")
            return
        drawing.leave(r, seat)
    _end_if_alone(r)
    if r.turn == NOBODY:
        return
    if way.effect == FLIP:
        ask_color(r, seat if size else r.turn)
    elif r.box.same_number and way.plain and size:
        r.turn, r.decision = seat, MORE
    if handed or size == 1:
        _expose(r, handed | 1 << seat)
        if uno and size == 1:
            _call_uno(r, seat)
    if r.box.jump_in:
        r.jump_in = way.color_id != NO_COLOR and way.effect != FLIP and r.decision == TURN


def _expose(r: Round, seats: i64) -> None:
    if r.box.uno_penalty > 0:
        for seat in range(r.players):
            if seats >> seat & 1 and len(r.hands[seat]) == 1:
                r.exposed |= 1 << seat


def _draw(r: Round) -> None:
    seat = r.turn
    _close_windows(r)
    if not drawing.can_draw(r):
        report.found_none(r)
        r.dry_draws += 1
        _end_turn(r, seat)
        if r.dry_draws == r.seats_in():
            end_round(r, cheapest_hand(r), "blocked")
        return
    report.chose_to_draw(r)
    if r.box.draw_until_playable:
        drawing.take_until_playable(r, seat)
    else:
        drawing.take(r, seat, 1, "turn")
    if r.box.play_after_draw and r.is_in(seat):
        r.decision = DRAWN
    else:
        _end_turn(r, seat)
        _end_if_alone(r)


def _pass(r: Round) -> None:
    """Keeps a drawn card, or ends a run of one number, whose top card is then open to a jump-in."""
    if r.decision == MORE:
        report.did(r, r.turn, "stop")
        r.jump_in = r.box.jump_in
    else:
        report.kept(r)
    _end_turn(r, r.turn)


def _answer(r: Round, challenges: bool) -> None:
    _close_windows(r)
    penalty = r.penalty
    assert penalty is not None
    if challenges:
        report.challenged(r, penalty)
    else:
        report.did(r, penalty.victim, "accept")
    if challenges and penalty.bluff:
        drawing.take_penalty(r, penalty, penalty.by, "challenge")
        r.decision = TURN
    else:
        drawing.take_penalty(r, penalty, penalty.victim, "penalty")
        if challenges:
            drawing.take(r, penalty.victim, 2, "challenge")
        _end_turn(r, penalty.victim)
    _end_if_alone(r)


def _name_color(r: Round, color: i64) -> None:
    seat = r.turn
    r.color = color
    report.named_color(r, seat)
    if r.decision == GAMBLE:
        drawing.take_until_color(r, seat, "roulette")
        _end_turn(r, seat)
        _end_if_alone(r)
    else:
        r.turn, r.after_color, r.decision = r.after_color, NOBODY, TURN


def _call_uno(r: Round, seat: i64) -> None:
    r.exposed &= ~(1 << seat)
    report.did(r, seat, "uno")


def _catch(r: Round, seat: i64, target: i64) -> None:
    r.exposed &= ~(1 << target)
    report.caught(r, seat, target)
    drawing.take(r, target, r.box.uno_penalty, "caught")
