"""A bot's move, packed into one number so that choosing makes no objects."""

from typing import Final

from mypy_extensions import i64

# The action is in the low bits. One that needs nothing more is a whole choice.
WAIT: Final[i64] = 0
PLAY: Final[i64] = 1
DRAW: Final[i64] = 2
PASS: Final[i64] = 3
ACCEPT: Final[i64] = 4
CHALLENGE: Final[i64] = 5
NAME: Final[i64] = 6
UNO: Final[i64] = 7
CATCH: Final[i64] = 8

WITH_UNO: Final[i64] = 1 << 4


def pack(action: i64, option: i64, color: i64, target: i64) -> i64:
    """`option` is a place in `Sight.playable`. A color or target of -1 is none."""
    return action | (color + 1) << 5 | (target + 1) << 9 | option << 13


def action_of(choice: i64) -> i64:
    return choice & 15


def color_of(choice: i64) -> i64:
    return (choice >> 5 & 15) - 1


def target_of(choice: i64) -> i64:
    return (choice >> 9 & 15) - 1


def option_of(choice: i64) -> i64:
    return choice >> 13
