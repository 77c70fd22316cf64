"""Makes up whole rounds that fit a view, each about as often as the clues say it is likely."""

from typing import Final

from mypy_extensions import i64

from drawfour.engine.cards._faces import Card
from drawfour.engine.play._chance import Seeded
from drawfour.engine.play._offers import gives_away
from drawfour.engine.play._round import COLOR, Penalty, Round
from drawfour.engine.views._clues import Clues, read_clues
from drawfour.engine.views._history import Knowledge
from drawfour.engine.views._slots import Deck, Slot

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
        # What it is in the latest round, or -1.
        self.kind: i64 = -1

    def add_up(self, left: list[int]) -> None:
        careful = careless = 0.0
        for kind in self.kinds:
            share = left[kind] / self.slot.deck.copies[kind]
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


class UnfitError(ValueError):
    """No deal of the deck fits all the clues."""


class Sampler:
    def __init__(self, known: Knowledge, clues: Clues) -> None:
        self._clues: Final = clues
        self._deck: Final = clues.deck
        # One bit for each seat that plays at random in the latest round.
        self.careless: i64 = 0

        r = known.round.copy()
        r.hands, r.discards, r.pile = [[] for _ in r.hands], [], []
        r.first, r.dry_draws = clues.first, clues.dry_draws
        if r.decision == COLOR:
            r.after_color = r.after(r.turn) if clues.last_player == r.turn else r.turn
        if r.penalty is not None and clues.stacked is not None:
            r.penalty = Penalty(r.penalty.by, r.turn, r.penalty.amount, clues.stacked, None, False)
        self._round: Final = r

        guesses: list[_Guess] = []
        # Places about which nothing is known take whatever cards are left over.
        self._blanks: Final[list[_Guess]] = []
        groups = [(r.hands[seat], seat, clues.hands[seat]) for seat in range(r.players)]
        groups += [(r.discards, r.players, clues.discards), (r.pile, r.players, clues.pile)]
        for cards, owner, slots in groups:
            for slot in slots:
                guess = _Guess(cards, len(cards), owner, slot)
                (self._blanks if slot.is_blank() else guesses).append(guess)
                cards.append(clues.deck.cards[0])
        self._left: Final = clues.deck.copies.copy()
        self._guesses: Final = self._settle(guesses)
        self._spare: Final = self._cards(self._left)
        if len(self._spare) < len(self._guesses) + len(self._blanks):
            raise UnfitError("The view shows more cards than its rules' deck has.")
        self.sample(Seeded(1, 2, 3, 4))

    def _settle(self, guesses: list[_Guess]) -> list[_Guess]:
        """Fills the places that can be only one card. Gives the others, the surest first."""
        while True:
            open_ones: list[_Guess] = []
            for guess in guesses:
                guess.kinds = [kind for kind in guess.kinds if self._left[kind] > 0]
                if not guess.kinds:
                    raise UnfitError("The view shows more of a card than its rules' deck has.")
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
        return sorted(guesses, key=lambda guess: len(guess.kinds))

    def _cards(self, copies: list[int]) -> list[Card]:
        cards: list[Card] = []
        for kind in range(len(copies)):
            left: i64 = copies[kind]
            while left > 0:
                cards.append(self._deck.cards[kind])
                left -= 1
        return cards

    def sample(self, chance: Seeded) -> Round:
        """A new round, which goes on by this chance."""
        clues = self._clues
        self.careless = 0
        if clues.guessing:
            for seat in range(len(clues.trust)):
                if seat != clues.seat and float(chance.word()) / _WORDS >= clues.trust[seat]:
                    self.careless |= 1 << seat
        spare = self._cards(self._fill_guesses(chance)) if self._guesses else self._spare.copy()
        chance.shuffle(spare)
        # A position may leave cards out of the round, so some may stay spare.
        for blank in self._blanks:
            blank.cards[blank.place] = spare.pop()
        r = self._round.copy()
        r.chance = chance
        p = r.penalty
        if p is not None and p.way.restricted and r.box.challenges:  # noqa: SIM102
            if p.way is r.top() and p.amount == p.way.amount:
                # Cards that a catch has added since were not in the hand then.
                shown = r.hands[p.by][: clues.held_after_play or None]
                bluff = gives_away(r, shown, p.way, clues.color_before, 0)
                r.penalty = Penalty(p.by, p.victim, p.amount, p.way, shown, bluff)
        return r

    def _fill_guesses(self, chance: Seeded) -> list[int]:
        left = self._left.copy()
        for guess in self._guesses:
            guess.kind = -1
        for guess in self._guesses:
            if not (self._roll(guess, left, chance) or self._make_room(guess, left, set())):
                raise UnfitError("No deal of its rules' deck fits the view.")
        for guess in self._guesses:
            guess.cards[guess.place] = self._deck.cards[guess.kind]
        return left

    def _roll(self, guess: _Guess, left: list[int], chance: Seeded) -> bool:
        careless = self.careless >> guess.owner & 1 == 1
        for _ in range(_TRIES):
            kind = guess.roll(chance, careless)
            spare: i64 = left[kind]
            usual: i64 = self._left[kind]
            if spare == usual or (spare > 0 and chance.below(usual) < spare):
                guess.kind = kind
                left[kind] -= 1
                return True
        return False

    def _make_room(self, guess: _Guess, left: list[int], tried: set[int]) -> bool:
        """At a dead end, takes a card from a place that can do with another (Kuhn's matching)."""
        for kind in guess.kinds:
            if left[kind] > 0:
                guess.kind = kind
                left[kind] -= 1
                return True
        for kind in guess.kinds:
            if kind not in tried:
                tried.add(kind)
                for other in self._guesses:
                    if other.kind == kind and self._make_room(other, left, tried):
                        guess.kind = kind
                        return True
        return False


def sampler_for(known: Knowledge, deck: Deck, guessing: bool) -> Sampler:
    try:
        return Sampler(known, read_clues(known, deck, guessing))
    except UnfitError:
        # Which of two alike cards was played is a guess, and a wrong one can leave no deal.
        return Sampler(known, read_clues(known, deck, guessing, False))


class Pairing:
    """Flip for one who has not learned the deck by heart: each side is sampled by itself, so two
    faces go together only where the seat saw them on one card."""

    def __init__(self, known: Knowledge, *decks: Deck) -> None:
        """Given one whole deck, it has nothing to pair."""
        self._light: Final = sampler_for(known, decks[0], True)
        self._dark: Final = sampler_for(known, decks[1], True) if decks[1:] else self._light
        self.in_play: Final = self._dark if known.round.dark else self._light
        self._cards: Final[dict[int, Card]] = {}

    def sample(self, chance: Seeded) -> Round:
        if self._light is self._dark:
            return self._light.sample(chance)
        light, dark = self._light.sample(chance), self._dark.sample(chance)
        r = dark if dark.dark else light
        r.hands = [self._join(light.hands[seat], dark.hands[seat]) for seat in range(r.players)]
        r.discards = self._join(light.discards, dark.discards)
        r.pile = self._join(light.pile, dark.pile)
        return r

    def _join(self, lights: list[Card], darks: list[Card]) -> list[Card]:
        cards: list[Card] = []
        for place in range(len(lights)):
            light, dark = lights[place].light, darks[place].dark
            key = light.index << 12 | dark.index
            card = self._cards.get(key)
            if card is None:
                card = self._cards[key] = Card(light, dark)
            cards.append(card)
        return cards
