"""Flip for one who has not learned the deck by heart.

Each side is sampled by itself, from what has been seen of it, and the two are put back to back.
So two faces go together only where the seat saw them on one card.
"""

from typing import Final

from drawfour.engine.cards._faces import Card
from drawfour.engine.play._chance import Seeded
from drawfour.engine.play._round import Round
from drawfour.engine.views._knowledge import Knowledge
from drawfour.engine.views._sampler import sampler_for
from drawfour.engine.views._slots import Deck


class Pairing:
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
