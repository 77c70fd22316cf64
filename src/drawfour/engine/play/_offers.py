"""What a seat may do now. Nothing here changes a round.

Listing the offers, checking one and explaining a refusal all go through `way_refusal` and
`cardless_offers`, so they cannot disagree.
"""

from typing import Final

from mypy_extensions import i64

from drawfour.engine._errors import IllegalMove
from drawfour.engine.cards import _faces as faces
from drawfour.engine.cards._box import Box
from drawfour.engine.cards._faces import NO_COLOR, SPECIAL_TRAIT, WILD, Card, Face, Way
from drawfour.engine.play import _moves as moves
from drawfour.engine.play._moves import CARDLESS_BY_TEXT, Move, Offer
from drawfour.engine.play._ring import NOBODY, Ring
from drawfour.engine.play._round import ANSWER, COLOR, DRAWN, GAMBLE, MORE, TURN, Round

_ANY_TRAIT: Final[i64] = -1
_CARDS_AT_ONCE: Final = 60
# In place of a decision, for a seat that is not on turn.
NOT_ON_TURN: Final[i64] = -1


class Offers(Ring):
    """All that one seat may do. It is filled again at each decision, and has no tie to a round."""

    def __init__(self, box: Box, players: i64, seat: i64) -> None:
        super().__init__(players, box.teams, 1)
        self.box: Final = box
        self.seat = seat
        self.decision: i64 = NOT_ON_TURN
        self.dark = False
        # The first `options` entries are the ways to play each card, in the hand's order.
        self.playable: Final[list[Way]] = []
        self.options: i64 = 0
        # The offers that play no card, as a bit for each one's number.
        self.cardless: i64 = 0

    def begin(self, r: Round) -> None:
        """With nothing on offer yet."""
        self.decision = r.decision if self.seat == r.turn else NOT_ON_TURN
        self.dark, self.out, self.direction = r.dark, r.out, r.direction
        self.options = self.cardless = 0

    def fill(self, r: Round) -> None:
        seat, dark = self.seat, r.dark
        self.begin(r)
        self.cardless = cardless_offers(r, seat)
        hand, wanted = r.hands[seat], _wanted_traits(r, seat)
        size: i64 = len(hand)
        if wanted == _ANY_TRAIT or r.box.has_flex:
            for index in range(first_in_reach(r, seat), size):
                self._add_allowed(r, r.face(hand[index]))
            return
        for start in range(first_in_reach(r, seat), size, _CARDS_AT_ONCE):
            stop = size
            if size - start > _CARDS_AT_ONCE:
                stop = start + _CARDS_AT_ONCE
            matches = _matches(hand, start, stop, dark, wanted)
            while matches:
                back: i64 = int(matches).bit_length()
                matches ^= 1 << (back - 1)
                face = hand[stop - back].dark if dark else hand[stop - back].light
                if face.barrable:
                    self._add_allowed(r, face)
                else:
                    self.add(face)

    def _add_allowed(self, r: Round, face: Face) -> None:
        if way_refusal(r, self.seat, face) is None:
            self.add(face)
        if face.flex is not None and way_refusal(r, self.seat, face.flex) is None:
            self.add(face.flex)

    def add(self, way: Way) -> None:
        room: i64 = len(self.playable)
        if self.options < room:
            self.playable[self.options] = way
        else:
            self.playable.append(way)
        self.options += 1

    def allows(self, cardless: Offer) -> bool:
        return self.cardless >> cardless.number & 1 == 1

    def numbers(self) -> list[int]:
        """Of all the offers, each once: plays first, and calls last."""
        found: list[int] = []
        for option in range(self.options):
            way = self.playable[option]
            if self._first_option(way) < option:
                continue
            for color in range(1 + 3 * i64(way.names_color and self.box.has_colors)):
                if not way.needs_target:
                    found.append(way.offer + color)
                    continue
                for target in range(self.players):
                    if target != self.seat and self.is_in(target):
                        found.append(self.box.play(way, color, target).number)
        number: i64 = 0
        while self.cardless >> number:
            if self.cardless >> number & 1:
                found.append(number)
            number += 1
        return found

    def _first_option(self, way: Way) -> i64:
        option: i64 = 0
        while self.playable[option].offer != way.offer:
            option += 1
        return option


def _matches(hand: list[Card], start: i64, stop: i64, dark: bool, wanted: i64) -> i64:
    """A bit for each card, the last lowest. A branch for each would often be guessed wrongly."""
    bits: i64 = 0
    if dark:
        for index in range(start, stop):
            bits += bits + i64(hand[index].dark.traits & wanted != 0)
    else:
        for index in range(start, stop):
            bits += bits + i64(hand[index].light.traits & wanted != 0)
    return bits


def legal_moves(r: Round, seat: i64) -> list[Move]:
    if r.turn == NOBODY:
        return []
    offers = Offers(r.box, r.players, seat)
    offers.fill(r)
    return [r.box.offers[number] for number in offers.numbers()]


def cardless_offers(r: Round, seat: i64) -> i64:
    found: i64 = 0
    if seat == r.turn:
        if r.decision == TURN:
            if r.box.voluntary_draw or not _must_play(r):
                found = 1 << moves.DRAWING
        elif r.decision in (DRAWN, MORE):
            if r.decision == MORE or not (r.box.must_play_drawn and _must_play(r)):
                found = 1 << moves.PASSING
        elif r.decision == ANSWER:
            found = 1 << moves.ACCEPTING | i64(r.can_challenge()) << moves.CHALLENGING
        else:
            found = 15 << moves.NAME_COLOR[r.first_color()].number
    if r.exposed and r.is_in(seat):
        found |= (r.exposed >> seat & 1) << moves.UNO.number
        found |= (r.exposed & ~(1 << seat)) << moves.CATCH[0].number
    return found


def _must_play(r: Round) -> bool:
    """Whether the seat on turn has a plain play. It may keep a drawn card that would be a bluff."""
    seat, dark = r.turn, r.dark
    hand, wanted = r.hands[seat], matching_traits(r)
    size: i64 = len(hand)
    for index in range(first_in_reach(r, seat), size):
        if (hand[index].dark.traits if dark else hand[index].light.traits) & wanted:
            face = r.face(hand[index])
            risky = r.decision == DRAWN and r.box.challenges and is_bluff(r, seat, face)
            if not risky and _rule_against(r, seat, face) is None:
                return True
    return False


def first_in_reach(r: Round, seat: i64) -> i64:
    """Cards of the hand from this place on may be played: after a draw, only the last."""
    if r.decision == DRAWN and seat == r.turn:
        size: i64 = len(r.hands[seat])
        return size - 1
    return 0


def place_of(r: Round, seat: i64, way: Way, nth: i64) -> i64:
    """Where in the hand its nth such card is, or with 0 the first in reach; or else -1."""
    hand, dark, first, wanted = r.hands[seat], r.dark, first_in_reach(r, seat), way.index
    size: i64 = len(hand)
    for index in range(first * i64(nth == 0), size):
        # By number, since compiled code then counts no references.
        if (hand[index].dark.index if dark else hand[index].light.index) == wanted:
            nth -= 1
            if nth <= 0 and index >= first:
                return index
            if nth <= 0:
                break
    return -1


def matching_traits(r: Round) -> i64:
    """On an ordinary turn, a way matches if it has any of these."""
    top: i64 = len(r.discards)
    top -= 1
    symbol = r.discards[top].dark.symbol_trait if r.dark else r.discards[top].light.symbol_trait
    traits: i64 = 1 << WILD | symbol
    if r.color != NO_COLOR:
        traits |= 1 << (r.color & 3)
    return traits if r.box.specials_match else traits | SPECIAL_TRAIT


def _wanted_traits(r: Round, seat: i64) -> i64:
    if seat == r.turn and r.decision <= DRAWN:
        return matching_traits(r)
    return _ANY_TRAIT


def way_refusal(r: Round, seat: i64, way: Way) -> str | None:
    """The code of the reason against playing, in this way, a card that the seat holds."""
    if not way.barrable and seat == r.turn and r.decision <= DRAWN:
        return None if way.traits & matching_traits(r) else "no_match"
    if way.flexed:
        if seat != r.turn or r.decision > DRAWN:
            return _rule_against(r, seat, r.box.faces[way.index]) or "plain_only"
        if way.costs << seat & ~r.marks:
            return "mark_off"
    return _rule_against(r, seat, way) if way.traits & _wanted_traits(r, seat) else "no_match"


def _rule_against(r: Round, seat: i64, way: Way) -> str | None:
    """The reason against a way that matches, or need not."""
    box = r.box
    if seat != r.turn:
        if not r.jump_in:
            return "not_your_turn"
        if way is not r.top():
            return "jump_in_mismatch"
    elif r.decision > DRAWN:
        refusal = _answer_refusal(r, way)
        if refusal is not None:
            return refusal
    elif box.bluffs_barred and is_bluff(r, seat, way):
        return "bluff_barred"

    if box.last_no_swap and way.moves_hands and len(r.hands[seat]) == 1:
        return "last_card_swap"
    if box.last_number and not way.number and _empties_hand(r, seat, way):
        return "last_card_number"
    return None


def is_bluff(r: Round, seat: i64, way: Way) -> bool:
    """Of a card that is still in the hand."""
    return way.restricted and gives_away(r, r.hands[seat], way, r.color, 1)


def gives_away(r: Round, hand: list[Card], way: Way, color: i64, own_wilds: i64) -> bool:
    """Whether the hand makes that play on this color a bluff. So many of its wilds do not count."""
    wilds: i64 = 0
    size: i64 = len(hand)
    for index in range(size):
        held = hand[index].dark.color_id if r.dark else hand[index].light.color_id
        if held == color:
            return True
        wilds += i64(held == NO_COLOR)
    return way.last_wild and wilds > own_wilds


def _answer_refusal(r: Round, way: Way) -> str | None:
    """The reason against a card where something other than an ordinary play is owed."""
    box, penalty = r.box, r.penalty
    if penalty is None:
        return (
            None if r.decision == MORE and way.symbol_id == r.top().symbol_id else owed_instead(r)
        )
    if not (box.stacking or box.deflect):
        return "answer_penalty"
    under = penalty.way
    if under.stackable and way.stackable and box.stacking:
        fits = way.amount >= under.amount if box.stack_higher else way.symbol_id == under.symbol_id
        if fits or box.stack_any:
            return None
    if under.stackable and way.deflects and box.deflect and way.color_id == r.color:
        return None
    return "cannot_stack"


def owed_instead(r: Round) -> str:
    if r.decision == MORE:
        return "same_number"
    return "answer_penalty" if r.decision == ANSWER else "name_color"


def _empties_hand(r: Round, seat: i64, way: Way) -> bool:
    hand = r.hands[seat]
    if way.discards_all:
        return all(r.face(card).color_id == way.color_id for card in hand)
    return len(hand) == 1


def offer_for(r: Round, seat: i64, move: Move) -> Offer:
    """The offer that a written move names, or `IllegalMove` with the reason against it."""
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
    return r.box.play(way, faces.color_number(move.color), target)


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
    return IllegalMove(code, face=face.name, color=faces.color_name(r.color), top=r.top().name)


def _check_color(r: Round, color: str | None) -> None:
    if color is not None and color not in r.colors():
        raise IllegalMove("wrong_color", color=color, colors=r.colors())
