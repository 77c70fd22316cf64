"""Colors, the ways to play a card, faces and cards."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from drawfour.engine.cards import _effects as e
from drawfour.engine.cards._effects import Effect
from drawfour.engine.editions._edition import DARK_COLORS, LIGHT_COLORS, Mark, Print

# Inside the engine a color is its place in this list.
COLORS: Final[list[str]] = [*LIGHT_COLORS, *DARK_COLORS]
NO_COLOR: Final[i64] = -1
# The suit of a wild. A colored face's is its color's place on its own side, from 0 to 3.
WILD: Final[i64] = 4
SUITS: Final[i64] = 4

# A face's traits are one bit for its suit, one if it is a special, and one for its symbol.
SPECIAL_TRAIT: Final = 1 << 5
FIRST_SYMBOL_TRAIT: Final = 1 << 6
# Each of an edition's marks has this many bits of one number, of which each seat has one.
MARK_BITS: Final = 16


def color_name(color: i64) -> str | None:
    return None if color == NO_COLOR else COLORS[color]


def color_number(name: str | None) -> i64:
    return NO_COLOR if name is None else COLORS.index(name)


def _first_bit(mark: Mark | None, marks: Sequence[Mark]) -> i64:
    return 0 if mark is None else 1 << MARK_BITS * marks.index(mark)


class Way:
    """One way to play a card: what it shows, what it matches by, what it costs and what it does."""

    def __init__(
        self, p: Print, marks: Sequence[Mark], index: i64, symbol: i64, alike: i64, flexed: bool
    ) -> None:
        flex = p.flex if flexed else None
        color = color_number(p.color)
        self.name: Final = p.name
        self.points: Final = p.points
        self.color_id: Final = color
        self.suit: Final[i64] = WILD if color == NO_COLOR else color & 3
        self.number: Final = p.number is not None
        # Its face's place among its deck's, by which others look things up.
        self.index: Final = index
        # Equal for faces of one side that match by number or symbol; and how many cards do.
        self.symbol_id: Final = symbol
        self.alike: Final = alike
        self.flexed: Final = flexed

        self.symbol_trait: Final[i64] = FIRST_SYMBOL_TRAIT << symbol
        traits: i64 = 1 << self.suit | self.symbol_trait | (0 if self.number else SPECIAL_TRAIT)
        if flex is not None and flex.fits is not None:
            traits = 1 << (color_number(flex.fits) & 3)
        self.traits: Final = traits
        self.restricted: Final = p.restricted and not flexed
        self.last_wild: Final = p.last_wild

        # Seat 0's bit of the mark that it needs, and of those that it turns over.
        self.costs: Final = _first_bit(None if flex is None else flex.costs, marks)
        self.turns: Final = _first_bit(p.turns, marks)
        self.turns_all: Final = _first_bit(p.turns_all, marks)

        does = list(p.does if flex is None else flex.does)
        self.does: Final = does
        # The last effect is the one that the table goes on from.
        last = does[-1] if does else Effect(e.NOTHING)
        self.effect: Final[i64] = last.kind
        self.amount: Final[i64] = last.amount
        self.until: Final[i64] = last.until
        self.stackable: Final = last.kind == e.PENALTY and last.until == e.COUNTED
        kinds = {effect.kind for effect in does}
        self.needs_target: Final = bool(kinds & {e.SWAP, e.TARGET_DRAWS})
        self.moves_hands: Final = bool(kinds & {e.SWAP, e.PASS_HANDS, e.SHUFFLE_HANDS})
        # Whether its player names a color, in a deck that has any.
        self.names_color: Final = color == NO_COLOR and last.kind != e.ROULETTE
        only_turns = len(does) == 1 and last.kind in (e.SKIP, e.REVERSE) and last.amount == 1
        self.deflects: Final = only_turns and color != NO_COLOR and not p.own
        self.plain: Final = self.number and not does
        self.discards_all: Final = e.DISCARD_ALL in kinds
        # Once it is in a box: the number of its first offer, and whether a rule may bar it
        # although it matches on an ordinary turn.
        self.offer: i64 = 0
        self.barrable = True


class Face(Way):
    """One side of a card under some rules: its `name`, `color`, `symbol`, `points` and `label`.

    It is also the plain way to play that card.
    """

    def __init__(self, p: Print, marks: Sequence[Mark], index: i64, symbol: i64, alike: i64):
        super().__init__(p, marks, index, symbol, alike, False)
        self.color: Final = p.color
        self.symbol: Final = p.symbol
        self.label: Final = p.label
        self.printed: Final = p
        self._marks: Final = marks
        self.flex: Final = None if p.flex is None else Way(p, marks, index, symbol, alike, True)

    def ways(self) -> list[Way]:
        return [self] if self.flex is None else [self, self.flex]

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Face {self.name}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Face, (self.printed, self._marks, self.index, self.symbol_id, self.alike)


class Card:
    """A card, with its `light` and `dark` faces; outside Flip they are one and the same.

    It equals its name. Alike cards are one object, so nothing tells one red 5 from the other.
    """

    def __init__(self, light: Face, dark: Face) -> None:
        self.light: Final = light
        self.dark: Final = dark
        self.name: Final = light.name if light is dark else f"{light.name}/{dark.name}"

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    def __eq__(self, other: object) -> bool:
        return self.name == (other.name if isinstance(other, Card) else other)

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (self.light, self.dark)


def names(cards: list[Card]) -> list[str]:
    return [card.name for card in cards]
