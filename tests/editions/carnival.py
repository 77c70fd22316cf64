"""An edition that only the tests know, to show that one file is all that an edition needs.

Run as a program, it is the `drawfour` command with this edition added.
"""

from contextlib import contextmanager
from unittest import mock

from drawfour.engine.editions import EDITIONS, Edition, FlexSide, Mark, Print, each_color, numbers
from drawfour.engine.editions import effects as e

# Unlike Flex's power it starts off, and nothing brings it back for everyone.
TICKET = Mark("ticket", "ticket", starts_on=False)

CARNIVAL = Edition(
    name="carnival",
    title="Carnival",
    summary="Cards that do two things, and one that a ticket plays another way.",
    deck=[
        *numbers(0, 9, copies=3),
        *each_color("skip", "Skip", copies=3, points=20, does=[e.Skip(1)]),
        *each_color("draw3", "Draw Three", copies=3, points=20, does=[e.Penalty(3)]),
        *each_color("juggle", "Juggle", copies=2, points=20, does=[e.PassHands]),
        *each_color("confetti", "Confetti", copies=2, points=20, does=[e.OthersDraw(1)]),
        *each_color("trapdoor", "Trapdoor", copies=2, points=30, does=[e.DiscardAll, e.Skip(1)]),
        *each_color("boomerang", "Boomerang", copies=2, points=30, does=[e.Reverse, e.Penalty(2)]),
        *each_color("merrygoroundride", "Merry-go-round", copies=2, points=20, does=[e.Reverse]),
        *each_color("booth", "Booth", copies=3, points=20, turns=TICKET),
        *each_color(
            "ride", "Ride", copies=3, points=30, does=[e.Skip(1)], flex=FlexSide([e.Swap], TICKET)
        ),
        Print("wild", "Wild", copies=8, points=50),
        Print("wild-pie", "Pie", copies=4, points=50, does=[e.TargetDraws(3), e.SkipAll]),
        Print("wild-cannon", "Cannon", 4, 50, [e.Penalty(6)], restricted=True, cannot_open=True),
    ],
    marks=[TICKET],
)


@contextmanager
def added():
    with mock.patch.dict(EDITIONS, carnival=CARNIVAL):
        yield


if __name__ == "__main__":
    from drawfour.cli import main

    with added():
        raise SystemExit(main())
