"""Several small counts in one number, so that a hand is summed up without making a list."""

from typing import Final

from mypy_extensions import i64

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
    return (counts & 4095 * _EACH_COLOR) % 4095


def capped(number: i64, most: i64) -> i64:
    if number > most:
        return most
    if number < 0:
        return 0
    return number
