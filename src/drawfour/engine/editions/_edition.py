"""The words in which an edition is written."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from drawfour.engine.cards._effects import FLIP, PENALTY, ROULETTE, Effect
from drawfour.engine.cards._faces import LIGHT_COLORS


@dataclass(frozen=True)
class Print:
    """One face as it is printed, and how many cards carry it. A wild's symbol begins `wild`."""

    symbol: str
    label: str
    copies: int
    points: int
    does: Sequence[Effect] = ()
    color: str | None = None
    # Playing it while holding the color in force is a bluff.
    restricted: bool = False
    # Under `opening=apply` it goes under the draw pile instead of opening the round.
    cannot_open: bool = False
    # A card that the players made, and what they wrote on it.
    own: bool = False
    words: str = ""

    def __post_init__(self) -> None:
        if any(effect.kind in (PENALTY, FLIP, ROULETTE) for effect in self.does[:-1]):
            raise ValueError(f"{self.symbol}: an effect that may ask a question must come last.")

    @property
    def name(self) -> str:
        return self.symbol if self.color is None else f"{self.color}-{self.symbol}"


@dataclass(frozen=True)
class Edition:
    """Its `title`, its `summary` and its cards' labels are English, and go into the catalogs."""

    name: str
    title: str
    summary: str
    deck: Sequence[Print]
    # For two-faced cards: the dark faces, and every card as LIGHT/DARK.
    dark: Sequence[Print] = ()
    pairs: Sequence[str] = ()
    launcher: bool = False
    # Whether the card that someone goes out on still makes others draw.
    last_card_hits: bool = True
    # Where this edition departs from a rulebook's usual values: rulebook, then option.
    sets: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    # Options that it narrows, with the values that are left.
    only: Mapping[str, Collection[object]] = field(default_factory=dict)
    # Whether the cards that options put in, such as the blanks, come in its box.
    has_extras: bool = False


def each_color(
    symbol: str, label: str, colors: Iterable[str] = LIGHT_COLORS, **rest: Any
) -> list[Print]:
    return [Print(symbol, label, color=color, **rest) for color in colors]


def numbers(
    low: int, high: int, colors: Iterable[str] = LIGHT_COLORS, *, copies: int
) -> list[Print]:
    values = range(low, high + 1)
    return [Print(str(n), str(n), copies, n, color=color) for color in colors for n in values]
