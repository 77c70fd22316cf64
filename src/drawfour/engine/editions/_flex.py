"""Flex. The counts, second colors and marks are players' records, as the sheet has none."""

from functools import partial

from drawfour.engine.cards._effects import Effect
from drawfour.engine.editions import effects as e
from drawfour.engine.editions._edition import Edition, FlexSide, Mark, Print, each_color

POWER = Mark("power", "power", starts_on=True, renews=True)

# For each color: the second color of 1 to 3, of 4 to 6 and of 7 and 8, and its marked numbers.
_COLORS = {
    "red": (("blue", "green", "yellow"), (2, 4, 6, 8)),
    "yellow": (("green", "blue", "red"), (1, 3, 5, 7)),
    "green": (("yellow", "red", "blue"), (2, 4, 6, 8)),
    "blue": (("red", "yellow", "green"), (1, 3, 5, 7)),
}
_NUMBERS = [
    Print(str(n), str(n), 1, n, color=color, number=n, turns=POWER if n in marked else None)
    for color, (_, marked) in _COLORS.items()
    for n in range(1, 9)
]
_FLEX_NUMBERS = [
    Print(
        f"flex{n}", f"Flex {n}", 1, n, color=color, number=n, matches=str(n),
        flex=FlexSide(costs=POWER, fits=seconds[(n - 1) // 3]),
    )
    for color, (seconds, _) in _COLORS.items()
    for n in range(1, 9)
]  # fmt: skip


def _with_its_flex_card(symbol: str, label: str, does: Effect, *flex: Effect) -> list[Print]:
    alike = partial(each_color, copies=1, points=20, does=[does], matches=symbol)
    side = FlexSide(flex, POWER)
    return alike(symbol, label) + alike(f"flex{symbol}", f"Flex {label}", flex=side)


FLEX = Edition(
    name="flex",
    title="Flex",
    summary="Many cards play in two ways, while you have the power.",
    deck=[
        *_NUMBERS,
        *_FLEX_NUMBERS,
        *_with_its_flex_card("skip", "Skip", e.Skip(1), e.SkipAll),
        *_with_its_flex_card("reverse", "Reverse", e.Reverse, e.TurnAround, e.Skip(1)),
        *_with_its_flex_card("draw2", "Draw Two", e.Penalty(2), e.OthersDraw(1)),
        Print("wild-allflip", "All Flip", 6, 50, turns_all=POWER),
        Print(
            "wild-flextarget2", "Flex Targeted Two", 4, 50, flex=FlexSide([e.TargetDraws(2)], POWER)
        ),
        Print("wild-flexall2", "Flex All Draw Two", 4, 50, flex=FlexSide([e.OthersDraw(2)], POWER)),
        Print(
            "wild-flexdraw4", "Flex Draw Four", 2, 50, [e.Penalty(4)], matches="wild-draw4",
            flex=FlexSide([e.TargetDraws(4)], POWER), restricted=True, last_wild=True,
        ),
    ],
    marks=[POWER],
    always_official=True,
    sets={"official": {"opening": "number"}},
    # No two colored cards are alike, so nobody could jump in.
    only={"opening": ("ignore", "number"), "cards": ({},), "jump_in": (False,)},
)  # fmt: skip
