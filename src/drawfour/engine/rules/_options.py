"""The table of options, and the rulebooks, which are only sets of their values."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from drawfour.engine._errors import RulesError, integer, nearest, quoted
from drawfour.engine.cards._deck import BLANK_EFFECTS
from drawfour.engine.rules._own_cards import checked_cards


@dataclass(frozen=True)
class Option:
    name: str
    kind: Literal["switch", "number", "choice", "list", "cards"]
    summary: str
    values: Collection[str] = ()
    # The range of a number, or of a list's length.
    low: int = 0
    high: int = 0
    # Whether 0 turns off a number whose range begins above it.
    optional: bool = False

    @property
    def allowed(self) -> str:
        return {
            "switch": "true or false",
            "number": f"{'0, or ' * self.optional}a whole number from {self.low} to {self.high}",
            "choice": f"one of {', '.join(self.values)}",
            "list": f"a list of up to {self.high} of {', '.join(self.values)}",
            "cards": "a table of cards by their symbols",
        }[self.kind]

    def checked(self, value: object) -> object:
        """The value as `Rules` keeps it, or a `RulesError`."""
        wrong, number = value, integer(value)
        match self.kind:
            case "switch" if isinstance(value, bool):
                return value
            case "number" if number is not None and (
                self.low <= number <= self.high or (self.optional and number == 0)
            ):
                return number
            case "cards" if isinstance(value, Mapping):
                return checked_cards(value)
            case "choice" if isinstance(value, str) and value in self.values:
                return str(value)
            case "list" if isinstance(value, list | tuple) and len(value) <= self.high:
                strangers = [item for item in value if item not in self.values]
                if not strangers:
                    return tuple(value)
                wrong = strangers[0]
        advice = nearest(wrong, list(self.values))
        message = f"{self.name} must be {self.allowed}, not {quoted(wrong)}.{advice}"
        raise RulesError(self.name, "bad_value", message)


_TABLE = (
    Option("specials_match", "switch", "A colored special must match by color or symbol."),
    Option(
        "after_draw",
        "choice",
        "After drawing, the turn ends, or you may play the drawn card, or you must.",
        ("pass", "play", "must-play"),
    ),
    Option("voluntary_draw", "switch", "You may draw even when you could play."),
    Option(
        "wild_draw",
        "choice",
        "A wild draw card played while holding the color in force is fine, can be challenged,"
        " or is barred.",
        ("free", "challenge", "strict"),
    ),
    Option("uno_penalty", "number", "Cards drawn when caught without calling Uno.", high=10),
    Option(
        "opening",
        "choice",
        "A special turned up at the start does nothing, takes effect, or gives way to a number.",
        ("ignore", "apply", "number"),
    ),
    Option(
        "last_card",
        "choice",
        "You may go out on any card, on any that does not move hands, or only on a number.",
        ("any", "no-swap", "number"),
    ),
    Option("hand_size", "number", "Cards dealt to each player.", low=2, high=20),
    Option("target", "number", "Points that end the match; 0 plays one round.", high=10000),
    Option(
        "scoring",
        "choice",
        "The winner scores the other hands, or everyone scores their own and the lowest wins.",
        ("winner", "lowest"),
    ),
    Option("shuffle_hands", "switch", "The Wild Shuffle Hands card is in the deck."),
    Option(
        "blanks",
        "list",
        "Blank wilds in the deck, each with the effect you choose.",
        BLANK_EFFECTS,
        high=3,
    ),
    Option(
        "stacking",
        "choice",
        "A draw card can be passed on with the same card, one at least as high, or any.",
        ("off", "same", "higher", "any"),
    ),
    Option("draw_until_playable", "switch", "Drawing goes on until a playable card comes."),
    Option("seven_zero", "switch", "A 7 swaps your hand with another, and a 0 passes all hands."),
    Option("jump_in", "switch", "A card just like the top one may be played out of turn."),
    Option("teams", "switch", "Partners sit opposite each other and score together."),
    Option("same_number", "switch", "Several cards of one number may be played in a row."),
    Option("deflect", "switch", "A Skip or Reverse of the color in force hands a penalty on."),
    Option("play_on", "switch", "The others play on for places once someone has gone out."),
    Option(
        "mercy",
        "number",
        "A hand of this many cards is out; 0 for none.",
        (),
        15,
        50,
        optional=True,
    ),
    Option("cards", "cards", "Cards of your own, and other counts and points for printed ones."),
)
OPTIONS = {option.name: option for option in _TABLE}

# Where each departs from the values that `Rules` declares.
RULEBOOKS: dict[str, dict[str, object]] = {
    "casual": {},
    "official": {
        "specials_match": True,
        "after_draw": "play",
        "wild_draw": "challenge",
        "uno_penalty": 2,
        "opening": "apply",
    },
}

# Ready-made sets of house rules, to lay over a rulebook.
PRESETS: dict[str, dict[str, object]] = {
    "party": {"stacking": "same", "seven_zero": True, "jump_in": True},
    "kids": {"hand_size": 5, "uno_penalty": 0, "target": 0},
    "cutthroat": {"stacking": "higher", "draw_until_playable": True, "last_card": "number"},
    "partners": {"teams": True},
}
