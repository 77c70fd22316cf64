"""The turn flow. `make_move` checks a move first; the rest trust their callers to have done so."""

from mypy_extensions import i64

from drawfour.engine.cards._effects import FLIP, NOTHING
from drawfour.engine.cards._faces import COLORS, NO_COLOR
from drawfour.engine.play._drawing import (
    can_draw,
    take,
    take_penalty,
    take_until_color,
    take_until_playable,
)
from drawfour.engine.play._leaving import leave
from drawfour.engine.play._legal import check
from drawfour.engine.play._moves import Move
from drawfour.engine.play._ring import NOBODY
from drawfour.engine.play._round import DRAWN, GAMBLE, MORE, TURN, Penalty, Round
from drawfour.engine.play._scoring import cheapest_hand, end_round
from drawfour.engine.play._specials import ask_color, deflect, discard_all, take_effects
from drawfour.engine.views import _report as report


def make_move(r: Round, seat: i64, move: Move) -> None:
    index = check(r, seat, move)
    if r.log is not None:
        r.log.begin({"seat": seat, "move": str(move)})
    color: i64 = NO_COLOR if move.color is None else COLORS.index(move.color)
    target: i64 = NOBODY if move.target is None else move.target
    action = move.action
    if action == "play":
        play(r, seat, index, color, target, move.uno)
    elif action == "draw":
        draw(r)
    elif action == "pass":
        pass_on(r)
    elif action == "accept":
        accept(r)
    elif action == "challenge":
        challenge(r)
    elif action == "color":
        name_color(r, color)
    elif action == "uno":
        call_uno(r, seat)
    else:
        catch(r, seat, target)
    report.close_step(r, action != "uno" and action != "catch")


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


def play(r: Round, seat: i64, index: i64, color: i64, target: i64, uno: bool) -> None:
    card = r.hands[seat].pop(index)
    face = r.face(card)
    if face.color != NO_COLOR:
        color = face.color
    report.played(r, seat, card, index, color, target)

    before = r.color
    if face.discards_all:
        discard_all(r, seat, color)
    r.discards.append(card)
    r.color = color
    r.dry_draws = 0
    _close_windows(r)
    _end_turn(r, seat)
    handed: i64 = 0
    if r.penalty is not None and not face.stackable:
        deflect(r, seat, face, r.penalty)
    elif face.effect != NOTHING:
        handed = take_effects(r, seat, face, target, before)

    size: i64 = len(r.hands[seat])
    if size == 0 and r.is_in(seat):
        if not r.box.play_on:
            end_round(r, seat, "out")
            return
        leave(r, seat)
    _end_if_alone(r)
    if r.turn == NOBODY:
        return
    if face.effect == FLIP:
        ask_color(r, seat if size else r.turn)
    elif r.box.same_number and face.plain and size:
        r.turn, r.decision = seat, MORE
    if handed or size == 1:
        _expose(r, handed | 1 << seat)
        if uno and size == 1:
            call_uno(r, seat)
    if r.box.jump_in:
        r.jump_in = face.color != NO_COLOR and face.effect != FLIP and r.decision == TURN


def _expose(r: Round, seats: i64) -> None:
    if r.box.uno_penalty > 0:
        for seat in range(r.players):
            if seats >> seat & 1 and len(r.hands[seat]) == 1:
                r.exposed |= 1 << seat


def draw(r: Round) -> None:
    seat = r.turn
    _close_windows(r)
    if not can_draw(r):
        report.did(r, seat, "dry")
        r.dry_draws += 1
        _end_turn(r, seat)
        if r.dry_draws == r.seats_in():
            end_round(r, cheapest_hand(r), "blocked")
        return
    report.chose_to_draw(r)
    if r.box.draw_until_playable:
        take_until_playable(r, seat)
    else:
        take(r, seat, 1, "turn")
    if r.box.play_after_draw and r.is_in(seat):
        r.decision = DRAWN
    else:
        _end_turn(r, seat)
        _end_if_alone(r)


def pass_on(r: Round) -> None:
    """Keeps a drawn card, or ends a run of one number, whose top card is then open to a jump-in."""
    if r.decision == MORE:
        report.did(r, r.turn, "stop")
        r.jump_in = r.box.jump_in
    else:
        report.kept(r)
    _end_turn(r, r.turn)


def _owed(r: Round) -> Penalty:
    assert r.penalty is not None
    return r.penalty


def accept(r: Round) -> None:
    _close_windows(r)
    penalty = _owed(r)
    report.did(r, penalty.victim, "accept")
    take_penalty(r, penalty, penalty.victim, "penalty")
    _end_turn(r, penalty.victim)
    _end_if_alone(r)


def challenge(r: Round) -> None:
    _close_windows(r)
    penalty = _owed(r)
    report.challenged(r, penalty)
    if penalty.bluff:
        take_penalty(r, penalty, penalty.by, "challenge")
        r.decision = TURN
    else:
        take_penalty(r, penalty, penalty.victim, "penalty")
        take(r, penalty.victim, 2, "challenge")
        _end_turn(r, penalty.victim)
    _end_if_alone(r)


def name_color(r: Round, color: i64) -> None:
    seat = r.turn
    r.color = color
    report.named_color(r, seat)
    if r.decision == GAMBLE:
        take_until_color(r, seat, "roulette")
        _end_turn(r, seat)
        _end_if_alone(r)
    else:
        r.turn, r.after_color, r.decision = r.after_color, NOBODY, TURN


def call_uno(r: Round, seat: i64) -> None:
    r.exposed &= ~(1 << seat)
    report.did(r, seat, "uno")


def catch(r: Round, seat: i64, target: i64) -> None:
    r.exposed &= ~(1 << target)
    report.caught(r, seat, target)
    take(r, target, r.box.uno_penalty, "caught")
