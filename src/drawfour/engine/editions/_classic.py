"""Classic. The Shuffle Hands card and the blanks join this deck by option."""

from drawfour.engine.editions import effects as e
from drawfour.engine.editions._edition import Edition, Print, each_color, numbers

CLASSIC = Edition(
    name="classic",
    title="Classic",
    summary="Match colors and numbers, and be the first to run out of cards.",
    deck=[
        *numbers(0, 0, copies=1),
        *numbers(1, 9, copies=2),
        *each_color("skip", "Skip", copies=2, points=20, does=[e.Skip(1)]),
        *each_color("reverse", "Reverse", copies=2, points=20, does=[e.Reverse]),
        *each_color("draw2", "Draw Two", copies=2, points=20, does=[e.Penalty(2)]),
        Print("wild", "Wild", copies=4, points=50),
        Print("wild-draw4", "Draw Four", 4, 50, [e.Penalty(4)], restricted=True, cannot_open=True),
    ],
    sets={"casual": {"shuffle_hands": True}, "official": {"shuffle_hands": True}},
    has_extras=True,
)
