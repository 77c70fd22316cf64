"""Several small counts in one number, so that a hand is summed up without making a list."""

from typing import Final

from mypy_extensions import i64

from drawfour.engine.fast import Way

# Twelve bits for each of the four colors, and then the wilds.
_EACH_COLOR: Final = 0x001001001001


def suit_unit(suit: i64) -> i64:
    return 1 << (suit * 12)


def in_suit(counts: i64, suit: i64) -> i64:
    return counts >> (suit * 12) & 4095


def colors_in(counts: i64) -> i64:
    """How many of the four colors have a card."""
    return colored_in((counts + 2047 * _EACH_COLOR) >> 11 & _EACH_COLOR)


def colored_in(counts: i64) -> i64:
    pairs = counts + (counts >> 24)
    return (pairs + (pairs >> 12)) & 4095


class SymbolCounts:
    """Exact up to 15 of each symbol, as four binary digits in which each symbol has its own bit."""

    def __init__(self) -> None:
        self.ones: i64 = 0
        self.twos: i64 = 0
        self.fours: i64 = 0
        self.eights: i64 = 0

    def clear(self) -> None:
        self.ones = self.twos = self.fours = self.eights = 0

    def become(self, other: "SymbolCounts") -> None:
        self.ones, self.twos = other.ones, other.twos
        self.fours, self.eights = other.fours, other.eights

    def add(self, way: Way) -> None:
        to_twos = self.ones & way.symbol_trait
        to_fours = self.twos & to_twos
        self.eights |= self.fours & to_fours
        self.fours ^= to_fours
        self.twos ^= to_twos
        self.ones ^= way.symbol_trait

    def of(self, way: Way) -> i64:
        bit = way.symbol_trait
        low: i64 = (1 if self.ones & bit else 0) + (2 if self.twos & bit else 0)
        return low + (4 if self.fours & bit else 0) + (8 if self.eights & bit else 0)


def capped(number: i64, most: i64) -> i64:
    if number > most:
        return most
    if number < 0:
        return 0
    return number
