"""Several small counts in one number, so that a hand is summed up without making a list."""

from typing import Final

from mypy_extensions import i64

from drawfour.engine._cards import WILD, Face

# Four bits each. Editions list their colored faces first, so these are the colored symbols.
_SYMBOLS: Final = 15


def suit_unit(suit: i64) -> i64:
    return 1 << (suit << 3)


def in_suit(counts: i64, suit: i64) -> i64:
    return counts >> (suit << 3) & 255


def colors_in(counts: i64) -> i64:
    """How many of the four colors have a card."""
    flags = (counts + 0x7F7F7F7F) >> 7 & 0x01010101
    return flags * 0x01010101 >> 24 & 255


def colored_in(counts: i64) -> i64:
    return (counts & 0xFFFFFFFF) % 255


def symbol_unit(face: Face) -> i64:
    if face.suit == WILD or face.symbol >= _SYMBOLS:
        return 0
    return 1 << (face.symbol << 2)


def with_symbol(counts: i64, face: Face) -> i64:
    if face.suit == WILD or face.symbol >= _SYMBOLS:
        return 0
    return counts >> (face.symbol << 2) & 15


def capped(number: i64, most: i64) -> i64:
    if number > most:
        return most
    if number < 0:
        return 0
    return number
