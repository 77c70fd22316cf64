"""All Wild: no colors and no numbers. The counts are players' counts, as the sheet has none."""

from drawfour.engine._editions._edition import Edition, wild
from drawfour.engine._effects import PENALTY, REVERSE, SKIP, SWAP, TARGET_DRAWS, Effect

ALL_WILD = Edition(
    name="all-wild",
    light=[
        wild("wild", copies=54, points=20),
        wild("wild-reverse", copies=14, points=50, effect=Effect(REVERSE)),
        wild("wild-skip", copies=14, points=50, effect=Effect(SKIP, 1)),
        wild("wild-draw2", copies=10, points=50, effect=Effect(PENALTY, 2)),
        wild("wild-skip2", copies=6, points=50, effect=Effect(SKIP, 2)),
        wild("wild-draw4", copies=6, points=50, effect=Effect(PENALTY, 4)),
        wild("wild-target2", copies=4, points=50, effect=Effect(TARGET_DRAWS, 2)),
        wild("wild-swap", copies=4, points=50, effect=Effect(SWAP)),
    ],
    defaults={
        "casual": {"voluntary_draw": False},
        "official": {"wild_draw": "free", "opening": "ignore"},
    },
    only={
        "seven_zero": (False,),
        "jump_in": (False,),
        "last_card": ("any", "no-swap"),
        "opening": ("ignore",),
        "wild_draw": ("free",),
        "shuffle_hands": (False,),
        "blanks": ((),),
    },
)
