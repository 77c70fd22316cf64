"""What a seat's events say about each card that it cannot see whole.

Every card in a hand or on the discards is a `Slot`: the odds of its being each card of the deck.
Seeing a face rules cards out, and so does a draw that the rules allow only without a play. For one
who is `guessing`, other moves shift the odds, and by how much depends on whether that player is
careful or plays any card that fits. Both readings are kept, each with how well it has foretold the
player's moves.
"""

from collections import Counter
from typing import Final

from mypy_extensions import i64

from drawfour.engine.cards._box import Box
from drawfour.engine.cards._effects import PENALTY
from drawfour.engine.cards._faces import NO_COLOR, WILD, Face, Way, names
from drawfour.engine.play._round import DRAWN, TURN
from drawfour.engine.views._history import History, Knowledge
from drawfour.engine.views._listener import Listener
from drawfour.engine.views._slots import Deck, Slot, whole_deck

# Never quite nothing, since people make any move that the rules allow.
_UNLIKELY: Final = 0.01
_FIRST_TRUST: Final = 0.6


class Clues(Listener):
    def __init__(self, box: Box, deck: Deck, seat: i64, players: i64, guessing: bool) -> None:
        super().__init__()
        self.guessing: Final = guessing
        self.box: Final = box
        self.deck: Final = deck
        self.seat: Final = seat
        self.hands: list[list[Slot]] = [[] for _ in range(players)]
        # Both have their top last.
        self.discards: list[Slot] = []
        self.pile: list[Slot] = []
        # For each seat, the chance that it is careful.
        self.trust: Final[list[float]] = [_FIRST_TRUST] * players
        self.dark = False
        self.first: i64 = 0
        self.dry_draws: i64 = 0
        # Of the last play: its seat, the cards that it left there, and the color before it.
        self.last_player: i64 = -1
        self.held_after_play: i64 = 0
        self.color_before: i64 = NO_COLOR
        # The last penalty played, which a deflection may have covered.
        self.stacked: Way | None = None
        self._top: Way | None = None
        self._color: i64 = NO_COLOR
        # For a deck of one side: the faces that have been seen behind each of the other side's,
        # and of those the ones that have been shuffled back in, and so may be met again.
        self._seen_behind: Final[dict[str, list[Face]]] = {}
        self._behind: Final[dict[str, list[Face]]] = {}

    def _blank(self) -> Slot:
        return Slot(self.deck, self._behind)

    def unknown(self, count: int) -> list[Slot]:
        return [self._blank() for _ in range(count)]

    def begin(self, counts: list[int], dark: bool, first: i64) -> None:
        self.dark = dark
        self.shuffle_hands(counts)
        if first >= 0:
            self.first = first
            self.pile = self.unknown(len(self.box.deck) - sum(counts))

    def shuffle_hands(self, counts: list[int]) -> None:
        self.hands = [self.unknown(count) for count in counts]

    def move_hands(self, came_from: list[int]) -> None:
        self.hands = [self.hands[seat] for seat in came_from]

    def flip(self, face: Face) -> None:
        self.dark = not self.dark
        self.discards.reverse()
        self.pile.reverse()
        bottom = self.discards.pop() if self.discards else self._blank()
        self._lay(bottom.show(face, self.dark), face, face.color_id)

    def turn_up(self, face: Face, color: i64) -> None:
        self._lay(self._off_the_pile(1)[0].show(face, self.dark), face, color)

    def bury(self, face: Face) -> None:
        self.pile.insert(0, self._off_the_pile(1)[0].show(face, False))

    def see_pile(self, back: Face) -> None:
        if self.pile:
            self.pile[-1].show(back, not self.dark)

    def turn_draw(self, seat: i64, color: i64) -> None:
        if seat != self.seat:
            self._declined(seat, self.hands[seat], not self.box.voluntary_draw)

    def keep(self, seat: i64) -> None:
        if seat != self.seat:
            self._declined(seat, self.hands[seat][-1:], self.box.must_play_drawn)

    def dry(self, seat: i64, color: i64) -> None:
        self.dry_draws += 1

    def color(self, seat: i64, color: i64) -> None:
        self._color = color

    def discard(self, seat: i64, face: Face) -> None:
        self.discards.insert(-1, self._take(seat, face, None))

    def out(self, seat: i64, faces: list[Face]) -> None:
        self.discards[:0] = [self._take(seat, face, None) for face in faces]
        self.hands[seat] = []

    def challenge(self, seat: i64, target: i64, bluff: bool, shown: list[Face]) -> None:
        seen = [self._take(target, face, None) for face in shown]
        self.hands[target] = seen + self.hands[target]

    def _off_the_pile(self, count: int) -> list[Slot]:
        return [self.pile.pop() if self.pile else self._blank() for _ in range(count)]

    def reshuffle(self, count: i64) -> None:
        """The pile is used up, so whatever the seat has not seen is in the other hands."""
        left = self.deck.copies.copy()
        unknown: list[Slot] = []
        for slot in self.discards + [slot for hand in self.hands for slot in hand]:
            if 1.0 in slot.careful:
                left[slot.careful.index(1.0)] -= 1
            else:
                unknown.append(slot)
        kinds = [kind for kind in range(len(left)) for _ in range(left[kind])]
        if len(kinds) == len(unknown):
            one_hand = any(all(slot in hand for slot in unknown) for hand in self.hands)
            for slot, kind in zip(unknown, kinds, strict=True):
                if one_hand and not self.box.two_sided:
                    slot.show(self.deck.cards[kind].light, False)
                else:
                    shares = [max(left[k], 0) / self.deck.copies[k] for k in range(len(left))]
                    slot.weigh(shares, True)
                    slot.weigh(shares, False)
        for name, faces in self._seen_behind.items():
            self._behind[name] = faces.copy()
        self.discards, self.pile = self.discards[-1:], self.unknown(count)

    def see_hands(self, own: list[Face], backs: list[list[Face]], in_order: bool) -> None:
        if self.seat >= 0:
            for slot, face in zip(self.hands[self.seat], own if in_order else [], strict=False):
                slot.show(face, self.dark)
            self.hands[self.seat] = self._match(self.hands[self.seat], own, self.dark)
        for seat in range(len(backs)):
            if seat != self.seat:
                self.hands[seat] = self._match(self.hands[seat], backs[seat], not self.dark)

    def _match(self, slots: list[Slot], faces: list[Face], dark: bool) -> list[Slot]:
        """A slot for each face: the likeliest of those given, or else a new one."""
        left = slots.copy()
        return [self._pick(left, face, dark, None).show(face, dark) for face in faces]

    def _pick(self, slots: list[Slot], face: Face, dark: bool, back: Face | None) -> Slot:
        """Takes out the slot that is likeliest to have this face, the oldest among equals."""
        best: i64 = -1
        most = 0.0
        for index in range(len(slots)):
            chance = slots[index].chance_of(face, dark, True)
            if back is not None:
                chance *= slots[index].chance_of(back, not dark, True)
            if chance > most * 1.000001:
                best, most = index, chance
        return self._blank() if best < 0 else slots.pop(best)

    def _take(self, seat: int, face: Face, back: Face | None) -> Slot:
        slot = self._pick(self.hands[seat], face, self.dark, back).show(face, self.dark)
        return slot if back is None else slot.show(back, not self.dark)

    def _lay(self, slot: Slot, top: Way, color: i64) -> None:
        self.discards.append(slot)
        self._top, self._color = top, color

    def see_draw(
        self, seat: i64, count: i64, by_choice: bool, faces: list[Face], backs: list[Face]
    ) -> None:
        drawn = self._off_the_pile(count)
        if faces:
            drawn = [slot.show(face, self.dark) for slot, face in zip(drawn, faces, strict=True)]
        elif backs:
            drawn = self._match(drawn, backs, not self.dark)
        elif by_choice and self.box.draw_until_playable:
            self._declined(seat, drawn[:-1], True)
        self.hands[seat] += drawn

    def see_play(
        self, seat: i64, way: Way, color: i64, decision: i64, place: i64, back: Face | None
    ) -> None:
        hand, face = self.hands[seat], self.box.faces[way.index]
        self.last_player = seat
        if seat == self.seat:
            slot = hand.pop(place) if place < len(hand) else self._blank().show(face, self.dark)
        else:
            drawn = decision == DRAWN
            careful = careless = 0.0
            for held in hand[-1:] if drawn else hand:
                careful += held.chance_of(face, self.dark, True)
                careless += held.chance_of(face, self.dark, False)
            if drawn and hand and not self.box.two_sided:
                slot = hand.pop().show(face, self.dark)
            else:
                slot = self._take(seat, face, back)
            if back is not None:
                self._note_pair(face, back)
            if face.suit == WILD and self.box.has_colors and hand:
                careful *= 0.25 if drawn else 0.5
            self._update_trust(seat, careful, careless)
            chose = decision == TURN and color != NO_COLOR
            if self.guessing and chose and not self.deck.lacks(self.dark):
                self._chose(seat, way, color)
        self.held_after_play, self.color_before, self.dry_draws = len(hand), self._color, 0
        self._lay(slot, way, color)
        if way.effect == PENALTY:
            self.stacked = way

    def _note_pair(self, face: Face, back: Face) -> None:
        if self.deck.lacks(self.dark):
            face, back = back, face
        elif not self.deck.lacks(not self.dark):
            return
        seen = self._seen_behind.setdefault(back.name, [])
        if face not in seen:
            seen.append(face)

    def _matches(self, face: Face) -> bool:
        if face.color_id == self._color or (
            self._top is not None and face.symbol_id == self._top.symbol_id
        ):
            return True
        return not face.number and not self.box.specials_match

    def _had_to_play(self, face: Face) -> bool:
        """Whether a seat that may not draw by choice would have, whatever else it held."""
        box = self.box
        if (face.restricted and (box.bluffs_barred or box.challenges)) or (
            not face.plain and (box.last_no_swap or box.last_number)
        ):
            return False
        return face.suit == WILD or self._matches(face)

    def _declined(self, seat: int, slots: list[Slot], forced: bool) -> None:
        """The seat played none of these cards. Unless `forced` to, it may have been saving one."""
        if self.deck.lacks(self.dark):
            return
        if forced:
            odds = [0.0 if self._had_to_play(face) else 1.0 for face in self.deck.faces(self.dark)]
            self._apply(seat, slots, odds, odds)
        if not self.guessing:
            return
        may_save = self.box.voluntary_draw and len(self.hands[seat]) > 1
        careful: list[float] = []
        careless: list[float] = []
        for face in self.deck.faces(self.dark):
            playable = face.suit == WILD or self._matches(face)
            careless.append(_UNLIKELY if playable else 1.0)
            if not playable or not may_save or face.number:
                careful.append(careless[-1])
            else:
                careful.append(0.75 if face.suit == WILD else 0.25)
        self._apply(seat, slots, careful, careless)

    def _chose(self, seat: int, played: Way, color: i64) -> None:
        """The seat played this card rather than any that it still holds."""
        careful: list[float] = []
        careless: list[float] = []
        for face in self.deck.faces(self.dark):
            if face.suit == WILD:
                careful.append(1.0)
                careless.append(0.58)
                continue
            matches = self._matches(face)
            careless.append(0.58 if matches else 1.0)
            if played.suit == WILD:
                careful.append((0.2 if matches else 1.0) * (2.2 if face.color_id == color else 0.6))
            elif face.color_id == color:
                careful.append(0.6 if matches else 1.2)
            else:
                careful.append(0.45 if matches else 0.97)
        self._apply(seat, self.hands[seat], careful, careless)

    def _apply(
        self, seat: int, slots: list[Slot], careful: list[float], careless: list[float]
    ) -> None:
        if_careful = if_careless = 1.0
        for slot in slots:
            if_careful *= slot.weigh(careful, True)
            if_careless *= slot.weigh(careless, False)
        self._update_trust(seat, if_careful, if_careless)

    def _update_trust(self, seat: int, if_careful: float, if_careless: float) -> None:
        trust = self.trust[seat]
        total = trust * if_careful + (1.0 - trust) * if_careless
        if total > 0.0:
            self.trust[seat] = min(max(trust * if_careful / total, _UNLIKELY), 1.0 - _UNLIKELY)


def read_clues(known: Knowledge, deck: Deck, guessing: bool, remembering: bool = True) -> Clues:
    """The clues in the events, made to agree with the view even where events are missing."""
    r = known.round
    clues = Clues(r.box, deck, known.seat, r.players, guessing)
    # Events from part-way through a round do not say which cards they speak of.
    if remembering and known.is_whole():
        History(known, clues).catch_up(known)
    clues.dark = r.dark
    hands = [[card.light for card in hand] for hand in r.hands]
    for seat, hand in enumerate(hands):
        if len(clues.hands[seat]) != len(hand):
            clues.hands[seat] = clues.unknown(len(hand))
    clues.see_hands(hands[known.seat], hands if r.box.two_sided and known.seat >= 0 else [], False)
    seen = clues.discards[-len(r.discards) :] or clues.unknown(1)
    seen[-1].show(r.top(), r.dark)
    clues.discards = clues.unknown(len(r.discards) - len(seen)) + seen
    if len(clues.pile) != len(r.pile):
        clues.pile = clues.unknown(len(r.pile))
    if r.box.two_sided and r.pile:
        clues.see_pile(r.pile[-1].light)
    return clues


def unseen(known: Knowledge) -> list[str]:
    deck = whole_deck(known.round.box)
    clues = read_clues(known, deck, False)
    faces = deck.faces(clues.dark)
    left = Counter[str]()
    for face, copies in zip(faces, deck.copies, strict=True):
        left[face.name] += copies
    left.subtract(names(known.round.hands[known.seat]) if known.seat >= 0 else ())
    for slot in clues.discards:
        could_be = {face.name for face, odds in zip(faces, slot.careful, strict=True) if odds}
        left.subtract(could_be if len(could_be) == 1 else ())
    return sorted(left.elements())
