"""Colors, faces and cards."""

from typing import Final

from mypy_extensions import i64

from drawfour.engine.cards import _effects as e
from drawfour.engine.cards._effects import Effect

LIGHT_COLORS: Final = ("red", "yellow", "green", "blue")
DARK_COLORS: Final = ("pink", "teal", "orange", "purple")
# Inside the engine a color is its place in this list.
COLORS: Final[list[str]] = [*LIGHT_COLORS, *DARK_COLORS]
NO_COLOR: Final[i64] = -1
# The suit of a wild. A colored face's is its color's place on its own side, from 0 to 3.
WILD: Final[i64] = 4
SUITS: Final[i64] = 4

# A face's traits are one bit for its suit, one if it is a special, and one for its symbol.
SPECIAL_TRAIT: Final = 1 << 5
FIRST_SYMBOL_TRAIT: Final = 1 << 6


def color_name(color: i64) -> str | None:
    return None if color == NO_COLOR else COLORS[color]


class Face:
    """One side of a card under some rules: its `name`, which `str()` gives, and its `points`."""

    def __init__(
        self, name: str, color: i64, symbol: i64, points: i64, does: list[Effect], restricted: bool
    ) -> None:
        self.name: Final = name
        self.points: Final = points
        self.color: Final = color
        # Equal for faces of one side that match by number or symbol.
        self.symbol: Final = symbol
        self.number: Final = name.partition("-")[2].isdigit()
        self.suit: Final[i64] = WILD if color == NO_COLOR else color & 3
        self.symbol_trait: Final[i64] = FIRST_SYMBOL_TRAIT << symbol
        special: i64 = 0 if self.number else SPECIAL_TRAIT
        self.traits: Final[i64] = 1 << self.suit | special | self.symbol_trait
        self.does: Final = does
        # How many cards of its deck have this symbol on this side.
        self.alike: i64 = 0
        # Its place among its deck's faces, by which others look things up.
        self.index: i64 = 0
        self.restricted: Final = restricted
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
        self.deflects: Final = color != NO_COLOR and name.endswith(("-skip", "-reverse"))
        self.plain: Final = self.number and not does
        self.discards_all: Final = e.DISCARD_ALL in kinds

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Face {self.name}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Face, (self.name, self.color, self.symbol, self.points, self.does, self.restricted)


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
