"""What may be done now. Nothing here changes a round.

Each `*_refusal` gives the code of the reason against a move, or `None`. Listing the legal moves and
checking one both go through them, so the two cannot disagree.
"""

from typing import Final

from mypy_extensions import i64

from drawfour.engine._errors import IllegalMove
from drawfour.engine.cards._faces import COLORS, NO_COLOR, SPECIAL_TRAIT, WILD, Face, color_name
from drawfour.engine.play._moves import (
    ACCEPT,
    CATCH,
    CHALLENGE,
    DRAW,
    NAME_COLOR,
    PASS,
    UNO,
    Move,
    play_move,
)
from drawfour.engine.play._ring import NOBODY
from drawfour.engine.play._round import ANSWER, COLOR, DRAWN, GAMBLE, MORE, TURN, Round

_ANY_TRAIT: Final[i64] = -1


def is_bluff(r: Round, seat: i64, face: Face) -> bool:
    return face.restricted and r.holds_color(seat, r.color)


def needs_color(r: Round, face: Face) -> bool:
    return face.names_color and r.box.has_colors


def matching_traits(r: Round) -> i64:
    """On an ordinary turn, a face matches if it has any of these."""
    symbol = r.discards[-1].dark.symbol_trait if r.dark else r.discards[-1].light.symbol_trait
    traits: i64 = 1 << WILD | symbol
    if r.color != NO_COLOR:
        traits |= 1 << (r.color & 3)
    return traits if r.box.specials_match else traits | SPECIAL_TRAIT


def _wanted_traits(r: Round, seat: i64) -> i64:
    if seat == r.turn and r.decision <= DRAWN:
        return matching_traits(r)
    return _ANY_TRAIT


def card_refusal(r: Round, seat: i64, face: Face) -> str | None:
    """The reason against playing a card that this seat holds."""
    return _matching_refusal(r, seat, face) if face.traits & _wanted_traits(r, seat) else "no_match"


def find_playable(r: Round, seat: i64, found: list[Face]) -> i64:
    """Counts the cards that this seat may play, and puts their faces first in `found`."""
    hand, dark = r.hands[seat], r.dark
    wanted = _wanted_traits(r, seat)
    size: i64 = len(hand)
    count: i64 = 0
    for index in range(first_in_reach(r, seat), size):
        # Spelled out, since compiled code then counts no references to a card that cannot match.
        if (hand[index].dark.traits if dark else hand[index].light.traits) & wanted:
            face = hand[index].dark if dark else hand[index].light
            # Only a shortcut: no rule bars a plain number that matches on an ordinary turn.
            if (face.plain and wanted != _ANY_TRAIT) or _matching_refusal(r, seat, face) is None:
                found[count] = face
                count += 1
    return count


def _matching_refusal(r: Round, seat: i64, face: Face) -> str | None:
    """The reason against a card that matches, or need not."""
    box = r.box
    if seat != r.turn:
        if not r.jump_in:
            return "not_your_turn"
        if face is not r.top():
            return "jump_in_mismatch"
    elif r.decision > DRAWN:
        refusal = _answer_refusal(r, face)
        if refusal is not None:
            return refusal
    elif face.restricted and box.bluffs_barred and is_bluff(r, seat, face):
        return "bluff_barred"

    if box.last_no_swap and face.moves_hands and len(r.hands[seat]) == 1:
        return "last_card_swap"
    if box.last_number and not face.number and _empties_hand(r, seat, face):
        return "last_card_number"
    return None


def _answer_refusal(r: Round, face: Face) -> str | None:
    """The reason against a card where something other than an ordinary play is owed."""
    box, penalty = r.box, r.penalty
    if penalty is None:
        return None if r.decision == MORE and face.symbol == r.top().symbol else _owed_instead(r)
    if not (box.stacking or box.deflect):
        return "answer_penalty"
    under = penalty.face
    if under.stackable and face.stackable and box.stacking:
        fits = face.amount >= under.amount if box.stack_higher else face.symbol == under.symbol
        if fits or box.stack_any:
            return None
    if under.stackable and face.deflects and box.deflect and face.color == r.color:
        return None
    return "cannot_stack"


def names_color(r: Round) -> bool:
    return r.decision == COLOR or r.decision == GAMBLE


def _empties_hand(r: Round, seat: i64, face: Face) -> bool:
    hand = r.hands[seat]
    if face.discards_all:
        return all(r.face(card).color == face.color for card in hand)
    return len(hand) == 1


def _owed_instead(r: Round) -> str:
    if r.decision == MORE:
        return "same_number"
    return "name_color" if names_color(r) else "answer_penalty"


def draw_refusal(r: Round) -> str | None:
    if r.decision != TURN:
        return "already_drawn" if r.decision == DRAWN else _owed_instead(r)
    if not r.box.voluntary_draw:
        for card in r.hands[r.turn]:
            if card_refusal(r, r.turn, r.face(card)) is None:
                return "must_play"
    return None


def pass_refusal(r: Round) -> str | None:
    if r.decision == MORE:
        return None
    if r.decision != DRAWN:
        return "draw_first" if r.decision == TURN else _owed_instead(r)
    if r.box.must_play_drawn:
        drawn = r.face(r.hands[r.turn][-1])
        risky = r.box.challenges and is_bluff(r, r.turn, drawn)
        if not risky and card_refusal(r, r.turn, drawn) is None:
            return "must_play_drawn"
    return None


def _turn_refusal(r: Round, seat: i64, action: str) -> str | None:
    """The reason against a move that only the seat on turn can make, other than a play."""
    if seat != r.turn:
        return "not_your_turn"
    if action == "draw":
        return draw_refusal(r)
    if action == "pass":
        return pass_refusal(r)
    if action == "accept":
        return None if r.decision == ANSWER else "no_penalty"
    if action == "challenge":
        return None if r.can_challenge() else "cannot_challenge"
    return None if names_color(r) else "no_color_due"


def first_in_reach(r: Round, seat: i64) -> i64:
    """Cards of the hand from this place on may be played: after a draw, only the last."""
    if r.decision == DRAWN and seat == r.turn:
        size: i64 = len(r.hands[seat])
        return size - 1
    return 0


def place_of(r: Round, seat: i64, face: Face) -> i64:
    """Where in the hand a playable face is first found."""
    hand, dark = r.hands[seat], r.dark
    index = first_in_reach(r, seat)
    # By number, since compiled code then counts no references.
    while (hand[index].dark.index if dark else hand[index].light.index) != face.index:
        index += 1
    return index


def legal_moves(r: Round, seat: i64) -> list[Move]:
    moves: list[Move] = []
    if r.turn == NOBODY or not r.is_in(seat):
        return moves
    faces = [r.face(card) for card in r.hands[seat]]
    for option in range(find_playable(r, seat, faces)):
        if faces.index(faces[option]) == option:
            _list_plays(r, seat, faces[option], moves)
    if seat == r.turn:
        for move in DRAW, PASS, ACCEPT, CHALLENGE:
            if _turn_refusal(r, seat, move.action) is None:
                moves.append(move)
        if _turn_refusal(r, seat, "color") is None:
            moves += NAME_COLOR[r.first_color() : r.first_color() + 4]
    if r.exposed:
        if r.is_exposed(seat):
            moves.append(UNO)
        moves += [CATCH[other] for other in range(r.players) if _can_catch(r, seat, other)]
    return moves


def _can_catch(r: Round, seat: i64, target: i64) -> bool:
    return target != seat and r.is_exposed(target)


def _list_plays(r: Round, seat: i64, face: Face, moves: list[Move]) -> None:
    first: i64 = r.first_color() if needs_color(r, face) else NO_COLOR
    for color in range(first, first + (4 if needs_color(r, face) else 1)):
        if face.needs_target:
            moves += [play_move(face.name, color, t) for t in sorted(r.others(seat))]
        else:
            moves.append(play_move(face.name, color, NOBODY))


def check(r: Round, seat: i64, move: Move) -> i64:
    """Raises `IllegalMove` unless the move is legal. For a play, gives the card's place in hand."""
    if r.turn == NOBODY:
        raise IllegalMove("round_over")
    if move.target is not None and move.target >= r.players:
        raise IllegalMove("no_such_seat", seat=move.target)
    if not r.is_in(seat):
        raise IllegalMove("you_are_out")
    if move.action == "play":
        return _check_play(r, seat, move)
    if move.action == "uno":
        if not r.is_exposed(seat):
            raise IllegalMove("no_uno_due")
    elif move.target is not None:
        if not _can_catch(r, seat, move.target):
            raise IllegalMove("not_exposed", seat=move.target)
    else:
        code = _turn_refusal(r, seat, move.action)
        if code is not None:
            raise IllegalMove(code)
        _check_color(r, move.color)
    return NOBODY


def _check_play(r: Round, seat: i64, move: Move) -> i64:
    index = _find_card(r, seat, move)
    face = r.face(r.hands[seat][index])
    code = card_refusal(r, seat, face)
    if code is not None:
        raise IllegalMove(code, face=face.name, color=color_name(r.color), top=r.top().name)
    if needs_color(r, face) != (move.color is not None):
        code = "color_needed" if move.color is None else "color_not_needed"
        raise IllegalMove(code, face=face.name)
    _check_color(r, move.color)
    if face.needs_target != (move.target is not None):
        code = "target_needed" if move.target is None else "target_not_needed"
        raise IllegalMove(code, face=face.name)
    if move.target is not None and move.target == seat:
        raise IllegalMove("target_self")
    if move.target is not None and not r.is_in(move.target):
        raise IllegalMove("target_out", seat=move.target)
    return index


def _find_card(r: Round, seat: i64, move: Move) -> i64:
    hand = r.hands[seat]
    places = [index for index in range(len(hand)) if r.face(hand[index]).name == move.face]
    if move.nth is not None:
        places = places[move.nth - 1 : move.nth]
    if not places:
        named = move.face if move.nth is None else f"{move.face}#{move.nth}"
        raise IllegalMove("not_in_hand", face=named)
    for index in places:
        if index >= first_in_reach(r, seat):
            return index
    raise IllegalMove("only_drawn_card")


def _check_color(r: Round, color: str | None) -> None:
    if color is not None:
        colors = COLORS[r.first_color() : r.first_color() + 4]
        if color not in colors:
            raise IllegalMove("wrong_color", color=color, colors=colors)
