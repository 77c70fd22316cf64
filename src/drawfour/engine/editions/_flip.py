"""Flip: every card has a light face and a dark one."""

from drawfour.engine.editions import effects as e
from drawfour.engine.editions._edition import DARK_COLORS as DARK
from drawfour.engine.editions._edition import Edition, Print, each_color, numbers

# Transcribed from real decks by the authors of ogreface/unomas, OomsOoms/UNO-Flip and
# fkaadou/uno-flip-simulator on GitHub. At least two of the three agree on every card, and the
# counts match Mattel's sheet. Whether every printing pairs the faces alike is not known.
_PAIRS = """
red-1/pink-3 red-1/purple-2 red-2/orange-reverse red-2/purple-draw5 red-3/pink-7
red-3/wild-drawcolor red-4/orange-flip red-4/purple-draw5 red-5/pink-2 red-5/teal-5
red-6/orange-9 red-6/pink-skipall red-7/orange-1 red-7/purple-5 red-8/purple-reverse red-8/teal-7
red-9/purple-5 red-9/teal-reverse red-draw1/pink-3 red-draw1/pink-4 red-flip/pink-8
red-flip/purple-3 red-reverse/purple-3 red-reverse/teal-7 red-skip/orange-draw5 red-skip/wild
yellow-1/pink-skipall yellow-1/wild yellow-2/teal-1 yellow-2/teal-8 yellow-3/pink-draw5
yellow-3/purple-1 yellow-4/pink-draw5 yellow-4/purple-flip yellow-5/purple-9 yellow-5/teal-8
yellow-6/orange-skipall yellow-6/wild-drawcolor yellow-7/orange-2 yellow-7/purple-6
yellow-8/orange-2 yellow-8/pink-1 yellow-9/purple-4 yellow-9/teal-5 yellow-draw1/pink-1
yellow-draw1/purple-8 yellow-flip/orange-8 yellow-flip/pink-4 yellow-reverse/teal-flip
yellow-reverse/wild yellow-skip/orange-3 yellow-skip/teal-flip green-1/orange-5
green-1/orange-flip green-2/teal-draw5 green-2/teal-skipall green-3/pink-flip green-3/purple-2
green-4/pink-8 green-4/teal-9 green-5/orange-7 green-5/teal-4 green-6/pink-5
green-6/wild-drawcolor green-7/orange-6 green-7/teal-2 green-8/pink-reverse green-8/teal-9
green-9/orange-draw5 green-9/pink-reverse green-draw1/orange-6 green-draw1/teal-6
green-flip/teal-3 green-flip/wild-drawcolor green-reverse/orange-1 green-reverse/pink-7
green-skip/orange-9 green-skip/purple-4 blue-1/purple-skipall blue-1/purple-skipall
blue-2/orange-8 blue-2/pink-6 blue-3/purple-8 blue-3/teal-2 blue-4/purple-1 blue-4/teal-draw5
blue-5/orange-reverse blue-5/pink-9 blue-6/purple-reverse blue-6/teal-skipall blue-7/orange-3
blue-7/orange-skipall blue-8/teal-4 blue-8/teal-reverse blue-9/orange-5 blue-9/purple-flip
blue-draw1/pink-6 blue-draw1/teal-6 blue-flip/purple-6 blue-flip/purple-7 blue-reverse/orange-4
blue-reverse/wild blue-skip/pink-9 blue-skip/teal-1 wild-draw2/orange-4 wild-draw2/orange-7
wild-draw2/pink-2 wild-draw2/purple-9 wild/pink-5 wild/pink-flip wild/purple-7 wild/teal-3
"""

FLIP = Edition(
    name="flip",
    title="Flip",
    summary="Two-sided cards. One Flip, and everyone is on the meaner dark side.",
    pairs=_PAIRS.split(),
    deck=[
        *numbers(1, 9, copies=2),
        *each_color("draw1", "Draw One", copies=2, points=10, does=[e.Penalty(1)]),
        *each_color("skip", "Skip", copies=2, points=20, does=[e.Skip(1)]),
        *each_color("reverse", "Reverse", copies=2, points=20, does=[e.Reverse]),
        *each_color("flip", "Flip", copies=2, points=20, does=[e.Flip]),
        Print("wild", "Wild", copies=4, points=40),
        Print("wild-draw2", "Draw Two", 4, 50, [e.Penalty(2)], restricted=True, cannot_open=True),
    ],
    dark=[
        *numbers(1, 9, DARK, copies=2),
        *each_color("draw5", "Draw Five", DARK, copies=2, points=20, does=[e.Penalty(5)]),
        *each_color("skipall", "Skip Everyone", DARK, copies=2, points=30, does=[e.SkipAll]),
        *each_color("reverse", "Reverse", DARK, copies=2, points=20, does=[e.Reverse]),
        *each_color("flip", "Flip", DARK, copies=2, points=20, does=[e.Flip]),
        Print("wild", "Wild", copies=4, points=40),
        Print("wild-drawcolor", "Draw Color", 4, 60, [e.PenaltyUntilColor], restricted=True),
    ],
    only={"cards": ({},)},
)
