"""The words in which an edition is written."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from drawfour.engine.cards._effects import FLIP, PENALTY, ROULETTE, Effect

LIGHT_COLORS = ("red", "yellow", "green", "blue")
DARK_COLORS = ("pink", "teal", "orange", "purple")
MOST_MARKS = 3


@dataclass(frozen=True)
class Mark:
    """Something that each seat has on or off, in everyone's sight. It stays with the seat."""

    # Its key in a view, and what players call it in the middle of a sentence.
    name: str
    label: str
    starts_on: bool = True
    # Whether everyone's comes on when nobody's is.
    renews: bool = False


@dataclass(frozen=True)
class FlexSide:
    """A second way to play a card, on an ordinary turn. Nobody is ever made to use it."""

    does: Sequence[Effect] = ()
    # It needs this mark on, and turns it off.
    costs: Mark | None = None
    # It fits when this color is in force; without one, wherever the card does.
    fits: str | None = None


@dataclass(frozen=True)
class Print:
    """One face as it is printed, and how many cards carry it. A wild's symbol begins `wild`."""

    symbol: str
    label: str
    copies: int
    points: int
    does: Sequence[Effect] = ()
    color: str | None = None
    number: int | None = None
    # The symbol that it counts as, if not its own.
    matches: str = ""
    flex: FlexSide | None = None
    # The mark that it turns over: its player's, or everyone's.
    turns: Mark | None = None
    turns_all: Mark | None = None
    # Playing it is a bluff while holding the color in force; and also while holding another wild.
    restricted: bool = False
    last_wild: bool = False
    # Under `opening=apply` it goes under the draw pile instead of opening the round.
    cannot_open: bool = False
    # A card that the players made, and what they wrote on it.
    own: bool = False
    words: str = ""

    def __post_init__(self) -> None:
        for does in self.does, self.flex.does if self.flex else ():
            if any(effect.kind in (PENALTY, FLIP, ROULETTE) for effect in does[:-1]):
                raise ValueError(
                    f"{self.symbol}: an effect that may ask a question must come last."
                )

    @property
    def name(self) -> str:
        return self.symbol if self.color is None else f"{self.color}-{self.symbol}"

    @property
    def counts_as(self) -> str:
        return self.matches or self.symbol


@dataclass(frozen=True)
class Edition:
    """Its `title`, its `summary` and its labels are English, and go into the catalogs."""

    name: str
    title: str
    summary: str
    deck: Sequence[Print]
    # For two-faced cards: the dark faces, and every card as LIGHT/DARK.
    dark: Sequence[Print] = ()
    pairs: Sequence[str] = ()
    marks: Sequence[Mark] = ()
    launcher: bool = False
    # Whether the card that someone goes out on still makes others draw.
    last_card_hits: bool = True
    # Where this edition departs from a rulebook's usual values: rulebook, then option.
    sets: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    # Whether `casual` is `official` too, as the guide that it follows does not cover this edition.
    always_official: bool = False
    # Options that it narrows, with the values that are left.
    only: Mapping[str, Collection[object]] = field(default_factory=dict)
    # Whether the cards that options put in, such as the blanks, come in its box.
    has_extras: bool = False

    def __post_init__(self) -> None:
        for side in self.deck, self.dark:
            for name, count in Counter(p.name for p in side).items():
                if count > 1:
                    raise ValueError(f"{self.name}: {name} is printed twice. Give it more copies.")
        if len(self.marks) > MOST_MARKS:
            raise ValueError(f"{self.name}: an edition can have at most {MOST_MARKS} marks.")


def each_color(
    symbol: str, label: str, colors: Iterable[str] = LIGHT_COLORS, **rest: Any
) -> list[Print]:
    return [Print(symbol, label, color=color, **rest) for color in colors]


def numbers(
    low: int, high: int, colors: Iterable[str] = LIGHT_COLORS, *, copies: int
) -> list[Print]:
    values = range(low, high + 1)
    return [Print(str(n), str(n), copies, n, color=c, number=n) for c in colors for n in values]
