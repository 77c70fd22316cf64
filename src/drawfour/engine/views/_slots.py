"""The different cards of a deck, and the odds of one card's being each of them."""

from collections import Counter
from functools import lru_cache
from typing import Final

from drawfour.engine.cards._box import Box
from drawfour.engine.cards._faces import Card, Face


class Deck:
    """The different cards of a box, or with a `side` only that side's faces, a card to each."""

    def __init__(self, box: Box, side: str | None = None) -> None:
        self._side: Final = side
        deck = box.deck
        if side is not None:
            faces = [card.dark if side == "dark" else card.light for card in deck]
            # Sorted, since the box's own order goes by the pairs.
            deck = [box.halves[face.index] for face in sorted(faces, key=str)]
        copies = Counter(deck)
        self.cards: Final[list[Card]] = list(copies)
        self.copies: Final[list[int]] = list(copies.values())
        self.shares: Final[list[float]] = [count / len(deck) for count in self.copies]
        self._light: Final = [card.light for card in self.cards]
        self._dark: Final = [card.dark for card in self.cards]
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


@lru_cache(maxsize=64)
def whole_deck(box: Box) -> Deck:
    return Deck(box)


@lru_cache(maxsize=8)
def decks_by_sight(box: Box) -> list[Deck]:
    """The deck for one who does not know which faces are back to back: in Flip, each side's."""
    return [Deck(box, "light"), Deck(box, "dark")] if box.two_sided else [whole_deck(box)]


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

    def show(self, face: Face, dark: bool) -> "Slot":
        name = face.name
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
