"""No Mercy. The counts are players' counts, as the sheet has none."""

from drawfour.engine.editions import effects as e
from drawfour.engine.editions._edition import Edition, Print, each_color, numbers

_AS_PRINTED = {
    "after_draw": "must-play",
    "voluntary_draw": False,
    "wild_draw": "free",
    "opening": "number",
    "target": 1000,
    "stacking": "higher",
    "draw_until_playable": True,
    "seven_zero": True,
    "mercy": 25,
}

NO_MERCY = Edition(
    name="no-mercy",
    title="No Mercy",
    summary="Draw Tens that stack, and a hand of 25 cards is out.",
    deck=[
        *numbers(0, 9, copies=2),
        *each_color("skip", "Skip", copies=3, points=20, does=[e.Skip(1)]),
        *each_color("reverse", "Reverse", copies=3, points=20, does=[e.Reverse]),
        *each_color("draw2", "Draw Two", copies=3, points=20, does=[e.Penalty(2)]),
        *each_color("discardall", "Discard All", copies=3, points=20, does=[e.DiscardAll]),
        *each_color("draw4", "Draw Four", copies=2, points=20, does=[e.Penalty(4)]),
        *each_color("skipall", "Skip Everyone", copies=2, points=20, does=[e.SkipAll]),
        Print("wild-reversedraw4", "Reverse Draw Four", 8, 50, [e.Reverse, e.Penalty(4)]),
        Print("wild-roulette", "Color Roulette", copies=8, points=50, does=[e.Roulette]),
        Print("wild-draw6", "Draw Six", copies=4, points=50, does=[e.Penalty(6)]),
        Print("wild-draw10", "Draw Ten", copies=4, points=50, does=[e.Penalty(10)]),
    ],
    last_card_hits=False,
    always_official=True,
    sets={"official": _AS_PRINTED},
    only={
        "wild_draw": ("free",),
        "opening": ("ignore", "number"),
        "play_on": (False,),
        "teams": (False,),
        # Without it, rounds would hardly end.
        "mercy": range(1, 100),
    },
)
