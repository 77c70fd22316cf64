"""Attack, also sold as Extreme: a launcher takes the place of the draw pile."""

from drawfour.engine._cards import LIGHT_COLORS as COLORS
from drawfour.engine._editions._edition import Edition, each_color, numbers, wild
from drawfour.engine._effects import (
    DISCARD_ALL,
    OTHERS_DRAW,
    PENALTY,
    REVERSE,
    SKIP,
    SWAP,
    UNTIL_FIRED,
    Effect,
)

ATTACK = Edition(
    name="attack",
    launcher=True,
    light=[
        *numbers(COLORS, 1, 9, copies=2),
        *each_color(COLORS, "skip", copies=2, points=20, effect=Effect(SKIP, 1)),
        *each_color(COLORS, "reverse", copies=2, points=20, effect=Effect(REVERSE)),
        *each_color(COLORS, "hit2", copies=2, points=20, effect=Effect(PENALTY, 2)),
        *each_color(COLORS, "discardall", copies=1, points=30, effect=Effect(DISCARD_ALL)),
        *each_color(COLORS, "trade", copies=1, points=30, effect=Effect(SWAP), cannot_open=True),
        wild("wild", copies=4, points=50),
        wild("wild-allhit", copies=2, points=50, effect=Effect(OTHERS_DRAW, 1), cannot_open=True),
        wild(
            "wild-hitfire",
            copies=2,
            points=50,
            effect=Effect(PENALTY, until=UNTIL_FIRED),
            cannot_open=True,
        ),
    ],
    defaults={"official": {"after_draw": "pass", "wild_draw": "free", "last_card": "no-swap"}},
    only={
        "draw_until_playable": (False,),
        "after_draw": ("pass",),
        "wild_draw": ("free",),
        "shuffle_hands": (False,),
        "blanks": ((),),
    },
)
