"""What a face can do. Editions are written in these words, and the turn flow carries them out."""

from dataclasses import dataclass
from typing import Final

NOTHING: Final = 0
SKIP: Final = 1
PLAY_AGAIN: Final = 2
REVERSE: Final = 3
PENALTY: Final = 4
OTHERS_DRAW: Final = 5
TARGET_DRAWS: Final = 6
SWAP: Final = 7
PASS_HANDS: Final = 8
SHUFFLE_HANDS: Final = 9
DISCARD_ALL: Final = 10
FLIP: Final = 11

# How a penalty is measured. A count is of presses where the edition has a launcher.
COUNTED: Final = 0
UNTIL_COLOR: Final = 1
UNTIL_FIRED: Final = 2


@dataclass(frozen=True)
class Effect:
    kind: int = NOTHING
    amount: int = 0
    until: int = COUNTED
    # Playing it while holding the color in force is a bluff.
    restricted: bool = False
