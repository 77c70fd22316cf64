"""Makes up whole rounds that fit a view, each about as often as the clues say it is likely."""

from typing import Final

from mypy_extensions import i64

from drawfour.bots._clues import Clues, Deck, Slot
from drawfour.bots._sight import Sight
from drawfour.engine import View
from drawfour.engine.fast import COLOR, NOBODY, Card, Penalty, Round, Seeded

_TRIES: Final = 12
_WORDS: Final = 4294967296.0


class _Guess:
    """One place to fill, with the running totals of the odds of the cards that it could be."""

    def __init__(self, cards: list[Card], place: i64, owner: i64, slot: Slot) -> None:
        self.cards: Final = cards
        self.place: Final = place
        self.owner: Final = owner
        self.slot: Final = slot
        self.kinds: list[int] = [k for k in range(len(slot.careful)) if slot.careful[k] > 0.0]
        self.careful: list[float] = []
        self.careless: list[float] = []

    def narrow(self, left: list[int]) -> None:
        """Rules out cards that are all accounted for, unless that would leave none."""
        self.kinds = [kind for kind in self.kinds if left[kind] > 0] or self.kinds

    def add_up(self, left: list[int]) -> None:
        careful = careless = 0.0
        for kind in self.kinds:
            share = max(left[kind], 1) / self.slot.deck.copies[kind]
            careful += self.slot.careful[kind] * share
            careless += self.slot.careless[kind] * share
            self.careful.append(careful)
            self.careless.append(careless)

    def roll(self, chance: Seeded, careless: bool) -> i64:
        totals = self.careless if careless else self.careful
        mark = totals[-1] * float(chance.word()) / _WORDS
        low: i64 = 0
        high: i64 = len(totals) - 1
        while low < high:
            middle = (low + high) >> 1
            if totals[middle] > mark:
                high = middle
            else:
                low = middle + 1
        return self.kinds[low]


def _possibilities(guess: _Guess) -> int:
    return len(guess.kinds)


def _read(view: View, s: Sight, deck: Deck) -> Clues:
    """The clues in the events, made to agree with the view even where events are missing."""
    clues = Clues(s.box, deck, s.seat, s.players)
    for event in view.events:
        clues.read(event)
    clues.dark = s.dark
    for seat in range(s.players):
        if len(clues.hands[seat]) != view.counts[seat]:
            clues.hands[seat] = clues.unknown(view.counts[seat])
    clues.see_hands(view.hand, view.backs)
    known = clues.discards[-view.discard_count :] or clues.unknown(1)
    known[-1].show(view.top, s.dark)
    clues.discards = clues.unknown(view.discard_count - len(known)) + known
    return clues


class Imagination:
    def __init__(self, view: View, s: Sight, deck: Deck, chance: Seeded) -> None:
        clues = _read(view, s, deck)
        self._chance: Final = chance
        self._deck: Final = deck
        self._sight: Final = s
        self._pile_size: Final[i64] = view.draw_count
        self.trust: Final = clues.trust
        # One bit for each seat that plays at random in the latest round.
        self.careless: i64 = 0

        r = Round(s.box, chance, None, 0, [0] * s.players)
        r.dark, r.color, r.direction = s.dark, s.color, s.direction
        r.turn, r.decision, r.exposed = s.seat, s.decision, s.exposed
        r.out, r.gone = s.out, view.out.copy()
        if s.decision == COLOR:
            r.after_color = r.after(s.seat) if clues.last_player == s.seat else s.seat
        self.round: Final = r

        guesses: list[_Guess] = []
        self._pile_top: Final[list[Card]] = []
        top = [] if view.pile_back is None else [clues.backed(view.pile_back)]
        groups = [(r.hands[seat], seat, clues.hands[seat]) for seat in range(s.players)]
        groups += [(r.discards, s.seat, clues.discards), (self._pile_top, s.seat, top)]
        for cards, owner, slots in groups:
            for slot in slots:
                guesses.append(_Guess(cards, len(cards), owner, slot))
                cards.append(deck.cards[0])
        self._left: Final = deck.copies.copy()
        self._guesses: Final = self._settle(guesses)

    def _settle(self, guesses: list[_Guess]) -> list[_Guess]:
        """Fills the places that can be only one card. Gives the others, the surest first."""
        while True:
            open_ones: list[_Guess] = []
            for guess in guesses:
                guess.narrow(self._left)
                if len(guess.kinds) == 1:
                    guess.cards[guess.place] = self._deck.cards[guess.kinds[0]]
                    self._left[guess.kinds[0]] -= 1
                else:
                    open_ones.append(guess)
            if len(open_ones) == len(guesses):
                break
            guesses = open_ones
        for guess in guesses:
            guess.add_up(self._left)
        return sorted(guesses, key=_possibilities)

    def imagine(self) -> None:
        """Deals `round` anew. Play on copies of it."""
        r, s, chance = self.round, self._sight, self._chance
        self.careless = 0
        for seat in range(r.players):
            if seat != s.seat and float(chance.word()) / _WORDS >= self.trust[seat]:
                self.careless |= 1 << seat
        left = self._left.copy()
        for guess in self._guesses:
            kind = self._roll(guess, left)
            guess.cards[guess.place] = self._deck.cards[kind]
            left[kind] -= 1
        pile: list[Card] = []
        for index in range(len(left)):
            copies: i64 = left[index]
            while copies > 0:
                pile.append(self._deck.cards[index])
                copies -= 1
        chance.shuffle(pile)
        pile += self._pile_top
        # A position may leave cards out of the round.
        r.pile = pile if len(pile) <= self._pile_size else pile[len(pile) - self._pile_size :]
        if s.accused != NOBODY:
            shown = r.hands[s.accused].copy() if s.may_challenge else None
            bluff = s.may_challenge and r.holds_color(s.accused, s.tally.before)
            r.penalty = Penalty(
                s.accused, s.seat, s.stack, s.tally.stacked or r.top(), shown, bluff
            )

    def _roll(self, guess: _Guess, left: list[int]) -> i64:
        """A card for this place. At a dead end it is one copy too many, which does little harm."""
        careless = self.careless >> guess.owner & 1 == 1
        kind: i64 = 0
        for _ in range(_TRIES):
            kind = guess.roll(self._chance, careless)
            spare: i64 = left[kind]
            usual: i64 = self._left[kind]
            if spare == usual or (spare > 0 and self._chance.below(usual) < spare):
                break
        return kind
