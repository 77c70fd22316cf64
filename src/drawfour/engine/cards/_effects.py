"""What a face can do. Editions are written in these words, and `_specials` carries them out."""

from typing import Final

from mypy_extensions import i64

NOTHING: Final = 0
SKIP: Final = 1
SKIP_ALL: Final = 2
REVERSE: Final = 3
PENALTY: Final = 4
OTHERS_DRAW: Final = 5
TARGET_DRAWS: Final = 6
SWAP: Final = 7
PASS_HANDS: Final = 8
SHUFFLE_HANDS: Final = 9
DISCARD_ALL: Final = 10
FLIP: Final = 11
ROULETTE: Final = 12

# How a draw is measured. A count is of presses where the edition has a launcher.
COUNTED: Final = 0
UNTIL_COLOR: Final = 1
UNTIL_FIRED: Final = 2


class Effect:
    """`amount` counts the cards drawn or the seats skipped. A reverse skips only at two seats."""

    def __init__(self, kind: i64, amount: i64 = 0, until: i64 = COUNTED) -> None:
        self.kind: Final = kind
        self.amount: Final = amount
        self.until: Final = until

    def __reduce__(self) -> tuple[object, ...]:
        return Effect, (self.kind, self.amount, self.until)
