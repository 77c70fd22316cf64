"""What a seat's events say about each card that it cannot see whole.

Every card in a hand or on the discards is a `Slot`: the odds of its being each card of the deck.
Seeing a face rules cards out, and so does a draw that the rules allow only without a play. For one
who is `guessing`, other moves shift the odds, and by how much depends on whether that player is
careful or plays any card that fits. Both readings are kept, each with how well it has foretold the
player's moves.
"""

from collections import Counter
from functools import lru_cache
from typing import Any, Final

from mypy_extensions import i64

from drawfour.engine.cards._box import Box
from drawfour.engine.cards._faces import COLORS, NO_COLOR, WILD, Card, Face
from drawfour.engine.events import Event
from drawfour.engine.rules._rules import Rules, box_for
from drawfour.engine.views._secrecy import came_from
from drawfour.engine.views._seen import Seen

# Never quite nothing, since people make any move that the rules allow.
_UNLIKELY: Final = 0.01
_FIRST_TRUST: Final = 0.6


class Deck:
    """The different cards of a box, or with a `side` only that side's faces, a card to each."""

    def __init__(self, box: Box, side: str | None = None) -> None:
        self._side: Final = side
        deck = box.deck
        if side is not None:
            faces = [card.dark if side == "dark" else card.light for card in deck]
            # Sorted, since the box's own order goes by the pairs.
            deck = [Card(face, face) for face in sorted(faces, key=str)]
        cards = {card.name: card for card in deck}
        copies = dict.fromkeys(cards, 0)
        for card in deck:
            copies[card.name] += 1
        self.cards: Final[list[Card]] = list(cards.values())
        self.copies: Final[list[int]] = list(copies.values())
        self.shares: Final[list[float]] = [count / len(deck) for count in self.copies]
        self._light: Final = [card.light for card in self.cards]
        self._dark: Final = [card.dark for card in self.cards]
        self._named: Final = [
            {card.light.name: card.light for card in box.deck},
            {card.dark.name: card.dark for card in box.deck},
        ]
        self._other_side: Final = [
            (card.light if side == "dark" else card.dark).name for card in box.deck
        ]

    def lacks(self, dark: bool) -> bool:
        return self._side is not None and dark != (self._side == "dark")

    def odds_behind(self, name: str, seen: list[Face]) -> list[float]:
        """For a card that shows this face of the lacking side, behind which these were seen."""
        unseen = float(self._other_side.count(name) - len(seen))
        total = unseen + float(len(seen))
        return [
            (float(seen.count(self._light[kind])) + unseen * self.shares[kind]) / total
            for kind in range(len(self.cards))
        ]

    def faces(self, dark: bool) -> list[Face]:
        return self._dark if dark else self._light

    def face(self, name: str, dark: bool) -> Face:
        face = self._named[dark].get(name)
        if face is None:
            raise ValueError(f"The view shows {name!r}, which is not in its rules' deck.")
        return face


@lru_cache(maxsize=64)
def deck_for(rules: Rules) -> Deck:
    return Deck(box_for(rules))


@lru_cache(maxsize=8)
def decks_by_sight(rules: Rules) -> list[Deck]:
    """The deck for one who does not know which faces are back to back: in Flip, each side's."""
    box = box_for(rules)
    return [Deck(box, "light"), Deck(box, "dark")] if box.two_sided else [deck_for(rules)]


class Slot:
    def __init__(self, deck: Deck, behind: dict[str, list[Face]]) -> None:
        self.deck: Final = deck
        self.behind: Final = behind
        # Each adds up to 1. They are replaced, never changed, so slots can share them.
        self.careful = deck.shares
        self.careless = deck.shares

    def is_blank(self) -> bool:
        return self.careful is self.deck.shares and self.careless is self.deck.shares

    def chance_of(self, face: Face, dark: bool, careful: bool) -> float:
        odds = self.careful if careful else self.careless
        faces = self.deck.faces(dark)
        if self.deck.lacks(dark):
            return 1.0
        total = 0.0
        for index in range(len(faces)):
            if faces[index] is face:
                total += odds[index]
        return total

    def weigh(self, factors: list[float], careful: bool) -> float:
        """Applies Bayes' rule. Gives how likely the evidence was; with 0, nothing has changed."""
        odds = self.careful if careful else self.careless
        total = 0.0
        for index in range(len(odds)):
            total += odds[index] * factors[index]
        if total > 0.0:
            odds = [odds[index] * factors[index] / total for index in range(len(odds))]
            if careful:
                self.careful = odds
            else:
                self.careless = odds
        return total

    def show(self, name: str, dark: bool) -> "Slot":
        face = self.deck.face(name, dark)
        if self.deck.lacks(dark):
            if name in self.behind and self.is_blank():
                self.careful = self.careless = self.deck.odds_behind(name, self.behind[name])
            return self
        fits = [1.0 if other is face else 0.0 for other in self.deck.faces(dark)]
        # A sighting outweighs all guesses, and a slot once seen is the same under both readings.
        self.careless = self.careful
        if self.weigh(fits, True) == 0.0:
            self.careful = self.deck.shares
            self.weigh(fits, True)
        self.careless = self.careful
        return self


class Clues:
    def __init__(self, box: Box, deck: Deck, seat: i64, players: i64, guessing: bool) -> None:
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
        self.stacked: Face | None = None
        self._top: Face | None = None
        self._color: i64 = NO_COLOR
        self._decision = "turn"
        # Set once this turn's draw has been taken into account.
        self._drew = False
        # For a deck of one side: the faces that have been seen behind each of the other side's,
        # and of those the ones that have been shuffled back in, and so may be met again.
        self._seen_behind: Final[dict[str, list[Face]]] = {}
        self._behind: Final[dict[str, list[Face]]] = {}

    def _blank(self) -> Slot:
        return Slot(self.deck, self._behind)

    def shown(self, name: str) -> Slot:
        return self._blank().show(name, self.dark)

    def unknown(self, count: int) -> list[Slot]:
        return [self._blank() for _ in range(count)]

    def read(self, event: Event) -> None:
        kind = event["type"]
        if kind == "turn":
            self._decision = event["decision"]
            self._drew = False
        elif kind == "play":
            self._play(event)
        elif kind == "draw" or kind == "press":
            self._draw(event)
        elif kind == "pass":
            if event["seat"] != self.seat:
                self._declined(
                    event["seat"], self.hands[event["seat"]][-1:], self.box.must_play_drawn
                )
        elif kind == "dry":
            self.dry_draws += 1
        elif kind == "pile_back" and event["face"] and self.pile:
            self.pile[-1].show(event["face"], not self.dark)
        elif kind == "discard":
            for name in event["faces"]:
                self.discards.insert(-1, self._take(event["seat"], name, None))
        elif kind == "out":
            self.discards[:0] = [self._take(event["seat"], name, None) for name in event["faces"]]
            self.hands[event["seat"]] = []
        elif kind == "reshuffle":
            self._reshuffle(event["count"])
        elif kind == "color":
            self._color = COLORS.index(event["color"])
        elif kind == "challenge":
            self._reveal(event["target"], event.get("shown", []))
        elif kind == "turn_up":
            slot = self._off_the_pile(1)[0].show(event["face"], False)
            if event["buried"]:
                self.pile.insert(0, slot)
            else:
                self._lay(slot, event)
        elif "counts" in event or kind == "flip":
            self._rearrange(event)

    def _off_the_pile(self, count: int) -> list[Slot]:
        return [self.pile.pop() if self.pile else self._blank() for _ in range(count)]

    def _reshuffle(self, count: int) -> None:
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
                    slot.show(self.deck.cards[kind].name, False)
                else:
                    shares = [max(left[k], 0) / self.deck.copies[k] for k in range(len(left))]
                    slot.weigh(shares, True)
                    slot.weigh(shares, False)
        for name, faces in self._seen_behind.items():
            self._behind[name] = faces.copy()
        self.discards, self.pile = self.discards[-1:], self.unknown(count)

    def _rearrange(self, event: Event) -> None:
        kind = event["type"]
        if kind in ("swap", "pass_hands"):
            self.hands = [self.hands[seat] for seat in came_from(event)]
        elif kind == "flip":
            self.dark = event["side"] == "dark"
            self.discards.reverse()
            self.pile.reverse()
            bottom = self.discards.pop() if self.discards else self._blank()
            self._lay(bottom.show(event["face"], self.dark), event)
            for slot, name in zip(self.hands[self.seat], event.get("hand", []), strict=False):
                slot.show(name, self.dark)
        else:
            self.dark = event.get("side") == "dark" or (self.dark and kind == "shuffle_hands")
            self.hands = [self.unknown(count) for count in event["counts"]]
            if kind == "position":
                self._lay(self.shown(event["face"]), event)
            elif kind == "deal":
                self.first = event["first"]
                self.pile = self.unknown(len(self.box.deck) - sum(event["counts"]))
        self.see_hands(event.get("hand", []), event.get("backs"))

    def see_hands(self, own: list[str], backs: Any) -> None:
        if self.seat >= 0:
            self.hands[self.seat] = self._match(self.hands[self.seat], own, self.dark)
        if backs is not None:
            for seat in range(len(self.hands)):
                if seat != self.seat:
                    self.hands[seat] = self._match(self.hands[seat], backs[seat], not self.dark)

    def _match(self, slots: list[Slot], names: list[str], dark: bool) -> list[Slot]:
        """A slot for each name: the likeliest of those given, or else a new one."""
        left = slots.copy()
        return [self._pick(left, name, dark, None).show(name, dark) for name in names]

    def _pick(self, slots: list[Slot], name: str, dark: bool, back: str | None) -> Slot:
        """Takes out the slot that is likeliest to have this face, the oldest among equals."""
        face = self.deck.face(name, dark)
        best: i64 = -1
        most = 0.0
        for index in range(len(slots)):
            chance = slots[index].chance_of(face, dark, True)
            if back is not None:
                chance *= slots[index].chance_of(self.deck.face(back, not dark), not dark, True)
            if chance > most * 1.000001:
                best, most = index, chance
        return self._blank() if best < 0 else slots.pop(best)

    def _take(self, seat: int, name: str, back: str | None) -> Slot:
        slot = self._pick(self.hands[seat], name, self.dark, back).show(name, self.dark)
        return slot if back is None else slot.show(back, not self.dark)

    def _reveal(self, seat: int, names: list[str]) -> None:
        seen = [self._take(seat, name, None) for name in names]
        self.hands[seat] = seen + self.hands[seat]

    def _lay(self, slot: Slot, event: Event) -> None:
        self.discards.append(slot)
        self._top = self.deck.face(event["face"], self.dark)
        self._color = NO_COLOR if event["color"] is None else COLORS.index(event["color"])

    def _draw(self, event: Event) -> None:
        seat = event["seat"]
        others_turn = event["why"] == "turn" and seat != self.seat
        if others_turn and not self._drew:
            self._declined(seat, self.hands[seat], not self.box.voluntary_draw)
            self._drew = True
        drawn = self._off_the_pile(event.get("count", 0))
        if "faces" in event:
            drawn = [
                slot.show(name, self.dark) for slot, name in zip(drawn, event["faces"], strict=True)
            ]
        elif "backs" in event:
            drawn = self._match(drawn, event["backs"], not self.dark)
        elif others_turn and self.box.draw_until_playable:
            self._declined(seat, drawn[:-1], True)
        self.hands[seat] += drawn

    def _play(self, event: Event) -> None:
        seat, name = event["seat"], event["face"]
        hand = self.hands[seat]
        self.last_player = seat
        if seat == self.seat:
            slot = hand.pop(event["index"]) if event["index"] < len(hand) else self.shown(name)
        else:
            face = self.deck.face(name, self.dark)
            drawn = self._decision == "drawn" and "jump_in" not in event
            places = hand[-1:] if drawn else hand
            careful = careless = 0.0
            for place in places:
                careful += place.chance_of(face, self.dark, True)
                careless += place.chance_of(face, self.dark, False)
            if drawn and hand and not self.box.two_sided:
                slot = hand.pop().show(name, self.dark)
            else:
                slot = self._take(seat, name, event.get("back"))
            if "back" in event:
                self._note_pair(face, self.deck.face(event["back"], not self.dark))
            if face.suit == WILD and self.box.has_colors and hand:
                careful *= 0.25 if drawn else 0.5
            self._update_trust(seat, careful, careless)
            chose = self._decision == "turn" and "jump_in" not in event
            if self.guessing and chose and event["color"] and not self.deck.lacks(self.dark):
                self._chose(seat, face, COLORS.index(event["color"]))
        self.held_after_play, self.color_before, self.dry_draws = len(hand), self._color, 0
        self._lay(slot, event)
        if self._top is not None and self._top.stackable:
            self.stacked = self._top

    def _note_pair(self, face: Face, back: Face) -> None:
        if self.deck.lacks(self.dark):
            face, back = back, face
        elif not self.deck.lacks(not self.dark):
            return
        seen = self._seen_behind.setdefault(back.name, [])
        if face not in seen:
            seen.append(face)

    def _matches(self, face: Face) -> bool:
        if face.color == self._color or (self._top is not None and face.symbol == self._top.symbol):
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

    def _chose(self, seat: int, played: Face, color: i64) -> None:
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
                careful.append((0.2 if matches else 1.0) * (2.2 if face.color == color else 0.6))
            elif face.color == color:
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


def read_clues(view: Seen, box: Box, deck: Deck, guessing: bool) -> Clues:
    """The clues in the events, made to agree with the view even where events are missing."""
    clues = Clues(box, deck, -1 if view.seat is None else view.seat, len(view.counts), guessing)
    # Events from part-way through a round do not say which hand or side they speak of.
    if view.events and view.events[0]["type"] in ("deal", "position"):
        for event in view.events:
            clues.read(event)
    clues.dark = view.side == "dark"
    for seat, count in enumerate(view.counts):
        if len(clues.hands[seat]) != count:
            clues.hands[seat] = clues.unknown(count)
    clues.see_hands(view.hand, view.backs)
    known = clues.discards[-view.discard_count :] or clues.unknown(1)
    known[-1].show(view.top, clues.dark)
    clues.discards = clues.unknown(view.discard_count - len(known)) + known
    if len(clues.pile) != view.draw_count:
        clues.pile = clues.unknown(view.draw_count)
    if view.pile_back is not None:
        clues.pile[-1].show(view.pile_back, not clues.dark)
    return clues


def unseen(view: Seen) -> list[str]:
    deck = deck_for(view.rules)
    clues = read_clues(view, box_for(view.rules), deck, False)
    faces = deck.faces(clues.dark)
    left = Counter[str]()
    for face, copies in zip(faces, deck.copies, strict=True):
        left[face.name] += copies
    left.subtract(view.hand)
    for slot in clues.discards:
        could_be = {face.name for face, odds in zip(faces, slot.careful, strict=True) if odds}
        left.subtract(could_be if len(could_be) == 1 else ())
    return sorted(left.elements())
