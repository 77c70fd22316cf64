"""Where shuffles and the launcher's bursts come from. A round is handed one of these."""

import os
from random import SystemRandom
from typing import Any, Final, cast

from mypy_extensions import i64

from drawfour.engine.cards._faces import Card

_WORD: Final = 0xFFFFFFFF
_SYSTEM: Final = SystemRandom()

# Mattel publishes no odds, so these are a model: how often a press fires, and the weights of
# bursts of 1 to 8 cards.
FIRE_PERCENT: Final = 35
BURST_WEIGHTS: Final[list[int]] = [20, 25, 20, 14, 9, 6, 4, 2]


class Chance:
    """The operating system's generator, whose future nothing that a player sees can reveal."""

    def word(self) -> i64:
        """32 random bits."""
        return _SYSTEM.getrandbits(32)

    def below(self, bound: i64) -> i64:
        """A number from 0 to `bound` - 1."""
        return _SYSTEM.randrange(bound)

    def shuffle(self, cards: list[Card]) -> None:
        _SYSTEM.shuffle(cards)

    def press(self) -> i64:
        """How many cards one press of the launcher gives."""
        if self.below(100) >= FIRE_PERCENT:
            return 0
        roll = self.below(100)
        burst: i64 = 0
        while roll >= 0:
            roll -= BURST_WEIGHTS[burst]
            burst += 1
        return burst

    def fork(self) -> "Chance":
        """Another generator, whose outcomes do not depend on how much this one is used."""
        return self

    def copy(self) -> "Chance":
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Chance, ()


class Seeded(Chance):
    """Chris Doty-Humphrey's sfc32. Its sums stay within 64 bits, so every build gives the same."""

    def __init__(self, a: i64, b: i64, c: i64, counter: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.counter = counter

    def word(self) -> i64:
        b, c = self.b, self.c
        result = (self.a + b + self.counter) & _WORD
        self.counter = (self.counter + 1) & _WORD
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & _WORD
        self.c = (((c << 21) | (c >> 11)) + result) & _WORD
        return result

    def below(self, bound: i64) -> i64:
        """Lemire's method, which has no bias."""
        while True:
            product = self.word() * bound
            low = product & _WORD
            if low >= bound or low >= (_WORD + 1 - bound) % bound:
                return product >> 32

    def shuffle(self, cards: list[Card]) -> None:
        # As any objects, since compiled code then checks no types.
        things = cast(list[object], cards)
        last: i64 = len(things) - 1
        while last > 0:
            other = self.below(last + 1)
            things[last], things[other] = things[other], things[last]
            last -= 1

    def restart(self, a: i64, b: i64, c: i64, counter: i64) -> None:
        """Starts again from the seed that has these four words, lowest first."""
        self.a, self.b, self.c, self.counter = a, b, c, counter
        # Neighbouring seeds start alike, and part ways within these steps.
        for _step in range(16):
            self.word()

    def fork(self) -> "Seeded":
        other = self.copy()
        other.restart(other.word(), other.word(), other.word(), other.word())
        return other

    def copy(self) -> "Seeded":
        return Seeded(self.a, self.b, self.c, self.counter)

    def __reduce__(self) -> tuple[object, ...]:
        return Seeded, (self.a, self.b, self.c, self.counter)


def seeded(seed: int | None) -> Seeded:
    """A generator for the low 128 bits of this seed, or for a fresh one."""
    if seed is None:
        seed = int.from_bytes(os.urandom(16), "little")
    chance = Seeded(0, 0, 0, 0)
    chance.restart(seed & _WORD, seed >> 32 & _WORD, seed >> 64 & _WORD, seed >> 96 & _WORD)
    return chance


class Steady(Chance):
    """For previews: nothing is shuffled, and each press gives one card."""

    def shuffle(self, cards: list[Card]) -> None: ...

    def press(self) -> i64:
        return 1


class Scripted(Chance):
    """Gives back recorded outcomes: a list of card names for a shuffle, a number for a press."""

    def __init__(self, outcomes: list[Any]) -> None:
        self.outcomes = list(outcomes)

    def shuffle(self, cards: list[Card]) -> None:
        order = self.outcomes.pop(0) if self.outcomes else None
        if not isinstance(order, list):
            raise ValueError("a shuffle is due, but none is recorded")
        if sorted([str(name) for name in order]) != sorted([card.name for card in cards]):
            raise ValueError("the recorded shuffle does not hold the cards that were shuffled")
        by_name = {card.name: card for card in cards}
        cards[:] = [by_name[name] for name in order]

    def press(self) -> i64:
        burst = self.outcomes.pop(0) if self.outcomes else None
        if type(burst) is not int or not 0 <= burst <= len(BURST_WEIGHTS):
            raise ValueError("a press of the launcher is due, but none is recorded")
        return burst
