"""The words in which an edition is written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from drawfour.engine._effects import Effect

NO_EFFECT = Effect()


@dataclass(frozen=True)
class Print:
    """One face as it is printed, and how many cards carry it."""

    color: str | None
    symbol: str
    copies: int
    points: int
    effect: Effect = NO_EFFECT
    # Under `opening=apply` it goes under the draw pile instead of opening the round.
    cannot_open: bool = False

    @property
    def name(self) -> str:
        if self.color is not None:
            return f"{self.color}-{self.symbol}"
        return self.symbol


@dataclass(frozen=True)
class Edition:
    name: str
    light: list[Print]
    dark: list[Print] = field(default_factory=list)
    # For two-faced cards, every card as LIGHT/DARK.
    pairs: tuple[str, ...] = ()
    launcher: bool = False
    # Where this edition departs from a rulebook's usual values: rulebook, then option.
    defaults: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    # Options that it narrows, with the values that are left.
    only: Mapping[str, tuple[object, ...]] = field(default_factory=dict)


def each_color(
    colors: Iterable[str],
    symbol: str,
    *,
    copies: int,
    points: int,
    effect: Effect = NO_EFFECT,
    cannot_open: bool = False,
) -> list[Print]:
    return [Print(color, symbol, copies, points, effect, cannot_open) for color in colors]


def numbers(colors: Iterable[str], low: int, high: int, *, copies: int) -> list[Print]:
    return [Print(color, str(n), copies, n) for color in colors for n in range(low, high + 1)]


def wild(
    name: str, *, copies: int, points: int, effect: Effect = NO_EFFECT, cannot_open: bool = False
) -> Print:
    return Print(None, name, copies, points, effect, cannot_open)
