"""Classic. The Shuffle Hands card and the blanks join this deck by option."""

from drawfour.engine._cards import LIGHT_COLORS as COLORS
from drawfour.engine._editions._edition import Edition, each_color, numbers, wild
from drawfour.engine._effects import (
    OTHERS_DRAW,
    PASS_HANDS,
    PENALTY,
    PLAY_AGAIN,
    REVERSE,
    SHUFFLE_HANDS,
    SKIP,
    SWAP,
    TARGET_DRAWS,
    Effect,
)

CLASSIC = Edition(
    name="classic",
    light=[
        *numbers(COLORS, 0, 0, copies=1),
        *numbers(COLORS, 1, 9, copies=2),
        *each_color(COLORS, "skip", copies=2, points=20, effect=Effect(SKIP, 1)),
        *each_color(COLORS, "reverse", copies=2, points=20, effect=Effect(REVERSE)),
        *each_color(COLORS, "draw2", copies=2, points=20, effect=Effect(PENALTY, 2)),
        wild("wild", copies=4, points=50),
        wild(
            "wild-draw4",
            copies=4,
            points=50,
            effect=Effect(PENALTY, 4, restricted=True),
            cannot_open=True,
        ),
    ],
    defaults={"casual": {"shuffle_hands": True}, "official": {"shuffle_hands": True}},
)

SHUFFLE_CARD = wild("wild-shuffle", copies=1, points=40, effect=Effect(SHUFFLE_HANDS))

BLANK_POINTS = 40
BLANK_EFFECTS = {
    "plain": Effect(),
    "swap": Effect(SWAP),
    "pass-hands": Effect(PASS_HANDS),
    "skip-all": Effect(PLAY_AGAIN),
    "all-draw-2": Effect(OTHERS_DRAW, 2),
    "target-draw-4": Effect(TARGET_DRAWS, 4),
}
