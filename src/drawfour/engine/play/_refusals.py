"""From a move as somebody wrote it to the offer that it names, or to the reason against it."""

from mypy_extensions import i64

from drawfour.engine._errors import IllegalMove
from drawfour.engine.cards._faces import Face, Way, color_name, color_number
from drawfour.engine.play._moves import CARDLESS_BY_TEXT, Move, Offer
from drawfour.engine.play._offers import cardless_offers, owed_instead, place_of, way_refusal
from drawfour.engine.play._ring import NOBODY
from drawfour.engine.play._round import COLOR, DRAWN, GAMBLE, TURN, Round


def offer_for(r: Round, seat: i64, move: Move) -> Offer:
    """Raises `IllegalMove` unless the move is legal."""
    if r.turn == NOBODY:
        raise IllegalMove("round_over")
    if move.target is not None and move.target >= r.players:
        raise IllegalMove("no_such_seat", seat=move.target)
    if not r.is_in(seat):
        raise IllegalMove("you_are_out")
    if move.face is not None:
        return _play_for(r, seat, move)
    offer = CARDLESS_BY_TEXT[str(move)]
    if cardless_offers(r, seat) >> offer.number & 1:
        return offer
    if move.target is not None:
        raise IllegalMove("not_exposed", seat=move.target)
    if seat == r.turn and r.decision in (COLOR, GAMBLE):
        _check_color(r, move.color)
    raise IllegalMove(_why_not(r, seat, move.action))


def _why_not(r: Round, seat: i64, action: str) -> str:
    if action == "uno":
        return "no_uno_due"
    if seat != r.turn:
        return "not_your_turn"
    if action == "draw" and r.decision <= DRAWN:
        return "must_play" if r.decision == TURN else "already_drawn"
    if action == "pass" and r.decision <= DRAWN:
        return "draw_first" if r.decision == TURN else "must_play_drawn"
    codes = {"accept": "no_penalty", "challenge": "cannot_challenge", "color": "no_color_due"}
    return codes.get(action) or owed_instead(r)


def _play_for(r: Round, seat: i64, move: Move) -> Offer:
    face = _held(r, seat, move)
    way = face.flex if move.flex else face
    if way is None:
        raise IllegalMove("no_flex_side", face=face.name)
    code = way_refusal(r, seat, way)
    if code is not None:
        raise _refusal(r, seat, face, way, code)
    if (way.names_color and r.box.has_colors) != (move.color is not None):
        code = "color_needed" if move.color is None else "color_not_needed"
        raise IllegalMove(code, face=face.name)
    _check_color(r, move.color)
    if way.needs_target != (move.target is not None):
        code = "target_needed" if move.target is None else "target_not_needed"
        raise IllegalMove(code, face=face.name)
    target: i64 = NOBODY if move.target is None else move.target
    if target == seat:
        raise IllegalMove("target_self")
    if target != NOBODY and not r.is_in(target):
        raise IllegalMove("target_out", seat=move.target)
    return r.box.play(way, color_number(move.color), target)


def _held(r: Round, seat: i64, move: Move) -> Face:
    alike = [r.face(card) for card in r.hands[seat] if r.face(card).name == move.face]
    if len(alike) < (move.nth or 1):
        named = move.face if move.nth is None else f"{move.face}#{move.nth}"
        raise IllegalMove("not_in_hand", face=named)
    if place_of(r, seat, alike[0], move.nth or 0) < 0:
        raise IllegalMove("only_drawn_card")
    return alike[0]


def _refusal(r: Round, seat: i64, face: Face, way: Way, code: str) -> IllegalMove:
    flex = face.printed.flex if way.flexed else None
    if flex is not None and flex.costs is not None and code == "mark_off":
        return IllegalMove(code, face=face.name, mark=flex.costs.name)
    if flex is not None and flex.fits is not None and code == "no_match":
        return IllegalMove("flex_mismatch", face=face.name, color=flex.fits)
    if code == "bluff_barred" and all(r.face(card).color_id != r.color for card in r.hands[seat]):
        return IllegalMove("other_wild", face=face.name)
    return IllegalMove(code, face=face.name, color=color_name(r.color), top=r.top().name)


def _check_color(r: Round, color: str | None) -> None:
    if color is not None and color not in r.colors():
        raise IllegalMove("wrong_color", color=color, colors=r.colors())
