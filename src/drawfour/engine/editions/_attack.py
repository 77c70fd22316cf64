"""Attack, also sold as Extreme: a launcher takes the place of the draw pile."""

from drawfour.engine.editions import effects as e
from drawfour.engine.editions._edition import Edition, Print, each_color, numbers

ATTACK = Edition(
    name="attack",
    title="Attack",
    summary="No draw pile: press the launcher, and hope that nothing comes out.",
    launcher=True,
    deck=[
        *numbers(1, 9, copies=2),
        *each_color("skip", "Skip", copies=2, points=20, does=[e.Skip(1)]),
        *each_color("reverse", "Reverse", copies=2, points=20, does=[e.Reverse]),
        *each_color("hit2", "Hit Two", copies=2, points=20, does=[e.Penalty(2)]),
        *each_color("discardall", "Discard All", copies=1, points=30, does=[e.DiscardAll]),
        *each_color("trade", "Trade Hands", copies=1, points=30, does=[e.Swap], cannot_open=True),
        Print("wild", "Wild", copies=4, points=50),
        Print("wild-allhit", "All Hit", 2, 50, [e.OthersDraw(1)], cannot_open=True),
        Print("wild-hitfire", "Hit Fire", 2, 50, [e.PenaltyUntilFired], cannot_open=True),
    ],
    sets={"official": {"after_draw": "pass", "wild_draw": "free", "last_card": "no-swap"}},
    only={
        "draw_until_playable": (False,),
        "after_draw": ("pass",),
        "wild_draw": ("free",),
        "mercy": (0,),
    },
)
