"""An edition, a rulebook and options, checked against each other."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from drawfour.engine._errors import RulesError, nearest, quoted
from drawfour.engine.cards._box import Box
from drawfour.engine.cards._deck import pack, with_options
from drawfour.engine.cards._faces import Card, Face
from drawfour.engine.editions import EDITIONS, Edition
from drawfour.engine.play._ring import MAX_PLAYERS, MIN_PLAYERS
from drawfour.engine.rules._options import OPTIONS, RULEBOOKS, Option
from drawfour.engine.rules._own_cards import NO_CARDS

_MIN_CARDS_LEFT = 20
_MERCY_MARGIN = 5
_NO_EXTRAS = {"shuffle_hands": (False,), "blanks": ((),)}

EDITION = Option("edition", "choice", "The game.", EDITIONS.keys())
RULEBOOK = Option("rulebook", "choice", "The options' starting values.", tuple(RULEBOOKS))


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """The rules of a game: immutable, with each option as an attribute.

    >>> Rules("flip", "official", stacking="same").uno_penalty
    2
    """

    edition: str
    rulebook: str
    specials_match: bool = False
    after_draw: str = "pass"
    voluntary_draw: bool = True
    wild_draw: str = "free"
    uno_penalty: int = 4
    opening: str = "ignore"
    last_card: str = "any"
    hand_size: int = 7
    target: int = 500
    scoring: str = "winner"
    shuffle_hands: bool = False
    blanks: tuple[str, ...] = ()
    stacking: str = "off"
    draw_until_playable: bool = False
    seven_zero: bool = False
    jump_in: bool = False
    teams: bool = False
    same_number: bool = False
    deflect: bool = False
    play_on: bool = False
    mercy: int = 0
    cards: Mapping[str, Mapping[str, Any]] = NO_CARDS

    def __init__(self, edition: str = "classic", rulebook: str = "casual", **options: Any) -> None:
        EDITION.checked(edition)
        printed = EDITIONS[edition]
        RULEBOOK.checked(rulebook)
        chosen = {name: find_option(name).checked(value) for name, value in options.items()}
        defaults = _defaults(printed, rulebook, chosen.get("draw_until_playable") is True)
        values = defaults | chosen
        _check_together(printed, values)
        changes = {name: values[name] for name in OPTIONS if values[name] != defaults[name]}
        self.__dict__.update(values, edition=edition, rulebook=rulebook)
        self.__dict__.update(_changes=changes, _printed=printed)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Rules":
        """Rules from a flat mapping of `edition`, `rulebook` and options."""
        if not isinstance(data, Mapping):
            raise TypeError(f"Rules are read from a dictionary, not {quoted(data)}.")
        for name in data:
            if name not in ("edition", "rulebook"):
                find_option(name)
        return cls(**data)

    def to_dict(self, *, full: bool = True) -> dict[str, Any]:
        """JSON-ready: every option, or with `full=False` those that differ from the rulebook's."""
        data: dict[str, Any] = {"edition": self.edition, "rulebook": self.rulebook}
        for name in OPTIONS if full else self.__dict__["_changes"]:
            value = getattr(self, name)
            data[name] = list(value) if isinstance(value, tuple) else value
        if "cards" in data:
            data["cards"] = {symbol: dict(keys) for symbol, keys in self.cards.items()}
        return data

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards in play."""
        return tuple(box_for(self).deck)

    def face(self, name: str) -> Face:
        """What a view or a move means by this name, such as `red-5`."""
        faces = box_for(self).named
        if name not in faces:
            raise ValueError(f"This deck has no face {quoted(name)}.{nearest(name, list(faces))}")
        return faces[name]

    def __repr__(self) -> str:
        changes = "".join(f", {k}={v!r}" for k, v in self.__dict__["_changes"].items())
        return f"Rules({self.edition!r}, {self.rulebook!r}{changes})"


_CASUAL = {name: getattr(Rules, name) for name in OPTIONS}


def find_option(name: object) -> Option:
    if isinstance(name, str) and name in OPTIONS:
        return OPTIONS[name]
    advice = nearest(name, ["edition", "rulebook", *OPTIONS])
    message = f"There is no option {quoted(name)}.{advice}"
    raise RulesError(str(name)[:60], "unknown_option", message)


def _defaults(edition: Edition, rulebook: str, draw_until_playable: bool) -> dict[str, object]:
    follows: dict[str, object] = {"after_draw": "play"} if draw_until_playable else {}
    rulebook = "official" if edition.always_official else rulebook
    return _CASUAL | RULEBOOKS[rulebook] | follows | dict(edition.sets.get(rulebook, {}))


def _check_together(printed: Edition, values: dict[str, Any]) -> None:
    edition, extras = printed.name, {} if printed.has_extras else _NO_EXTRAS
    for name, allowed in {**printed.only, **extras}.items():
        value = values[name]
        if value not in allowed:
            if isinstance(value, str):
                left = " or ".join(map(str, allowed))
                message = f"{name} cannot be {value} in {edition}: it must be {left}."
            else:
                message = f"{name} cannot be {'used' if value else 'turned off'} in {edition}."
            raise RulesError(name, "not_in_edition", message, edition=edition)
    if values["teams"] and values["scoring"] == "lowest":
        message = "teams cannot be used with scoring=lowest, where each seat scores its own hand."
        raise RulesError("teams", "teams_lowest", message)
    chosen = [name for name in ("teams", "play_on", "mercy") if values[name]]
    if len(chosen) > 1:
        message = f"{chosen[1]} cannot be used with {chosen[0]}."
        raise RulesError(chosen[1], "not_together", message, other=chosen[0])
    if 0 < values["mercy"] < (least := values["hand_size"] + _MERCY_MARGIN):
        message = f"mercy must be at least {least}, which is {_MERCY_MARGIN} above hand_size."
        raise RulesError("mercy", "mercy_too_low", message, least=least)
    if values["cards"]:
        with_options(printed, values)
    for effect in values["blanks"]:
        if effect != "plain" and values["blanks"].count(effect) > 1:
            message = f"blanks cannot have {effect} twice: repeats make rounds endless."
            raise RulesError("blanks", "blank_repeated", message, effect=effect)


def check_players(rules: Rules, players: int) -> None:
    """Refuses a number of players that these rules cannot seat."""
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be a Rules, such as Rules('flip'), not {quoted(rules)}.")
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        message = f"players must be from {MIN_PLAYERS} to {MAX_PLAYERS}, not {quoted(players)}."
        raise RulesError("players", "player_count", message)
    if rules.teams and (players % 2 or players == 2):
        message = f"teams needs 4, 6, 8 or 10 players, not {players}."
        raise RulesError("teams", "team_count", message, players=players)
    most = (len(box_for(rules).deck) - _MIN_CARDS_LEFT) // players
    if rules.hand_size > most:
        message = (
            f"hand_size {rules.hand_size} for {players} players would leave fewer than"
            f" {_MIN_CARDS_LEFT} cards: the most is {most}."
        )
        raise RulesError("hand_size", "deck_too_small", message, players=players, most=most)


def edition_of(rules: Rules) -> Edition:
    """As these rules' options change it."""
    return with_options(rules.__dict__["_printed"], rules.to_dict())


@lru_cache(maxsize=256)
def box_for(rules: Rules) -> Box:
    return pack(edition_of(rules), rules.to_dict())
