"""All Wild: no colors and no numbers. The counts are players' counts, as the sheet has none."""

from drawfour.engine.editions import effects as e
from drawfour.engine.editions._edition import Edition, Print

ALL_WILD = Edition(
    name="all-wild",
    title="All Wild",
    summary="Every card is wild. Nothing to match, only friends to stop.",
    deck=[
        Print("wild", "Wild", copies=54, points=20),
        Print("wild-reverse", "Reverse", copies=14, points=50, does=[e.Reverse]),
        Print("wild-skip", "Skip", copies=14, points=50, does=[e.Skip(1)]),
        Print("wild-draw2", "Draw Two", copies=10, points=50, does=[e.Penalty(2)]),
        Print("wild-skip2", "Skip Two", copies=6, points=50, does=[e.Skip(2)]),
        Print("wild-draw4", "Draw Four", copies=6, points=50, does=[e.Penalty(4)]),
        Print("wild-target2", "Targeted Draw Two", copies=4, points=50, does=[e.TargetDraws(2)]),
        Print("wild-swap", "Swap Hands", copies=4, points=50, does=[e.Swap]),
    ],
    sets={
        "casual": {"voluntary_draw": False},
        "official": {"wild_draw": "free", "opening": "ignore"},
    },
    only={
        "seven_zero": (False,),
        "jump_in": (False,),
        "same_number": (False,),
        "deflect": (False,),
        "last_card": ("any", "no-swap"),
        "opening": ("ignore",),
        "wild_draw": ("free",),
    },
)
