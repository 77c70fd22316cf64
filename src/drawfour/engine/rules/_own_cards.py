"""The option `cards`: other counts and points for printed cards, and cards of one's own."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NoReturn

from drawfour.engine._errors import RulesError, integer, nearest, quoted
from drawfour.engine.cards._effects import Effect
from drawfour.engine.editions import Print, each_color, effects

MOST_OWN = 12
FEWEST_CARDS, MOST_CARDS = 40, 400
_MOST_CHANGES = 60
_RANGES = {"copies": 60, "points": 500}
TEXT_LENGTHS = {"name": 40, "words": 120}
_DARES = ["next", "self", "others"]
_OWN_SYMBOL = re.compile(r"(?:wild-)?(?!wild)[a-z][a-z0-9]{0,15}")

_DRAWS = {
    "draw": effects.Penalty,
    "all-draw": effects.OthersDraw,
    "target-draw": effects.TargetDraws,
}
EFFECTS: dict[str, list[Effect]] = {
    "plain": [],
    "skip": [effects.Skip(1)],
    "skip-all": [effects.SkipAll],
    "swap": [effects.Swap],
    "pass-hands": [effects.PassHands],
    "shuffle-hands": [effects.ShuffleHands],
    "discard-all": [effects.DiscardAll],
} | {f"{name}-{n}": [effect(n)] for name, effect in _DRAWS.items() for n in range(1, 11)}
_ALLOWED = {
    **{key: f"a whole number from 0 to {most}" for key, most in _RANGES.items()},
    "effect": f"one of {', '.join([*EFFECTS][:7])}, {'-N, '.join(_DRAWS)}-N, with N from 1 to 10",
    **{key: f"text of up to {most} characters" for key, most in TEXT_LENGTHS.items()},
    "dare": f"one of {', '.join(_DARES)}",
    "reverse": "true or false",
}
_KEYS = list(_ALLOWED)
_CHOICES = {"effect": list(EFFECTS), "dare": _DARES}


class Frozen(Mapping[str, Any]):
    """A mapping that cannot change. It is sorted, so that equal ones give one deck."""

    def __init__(self, items: Mapping[str, Any]) -> None:
        self._items = dict(sorted(items.items()))

    def __getitem__(self, key: str) -> Any:
        return self._items[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(tuple(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)


NO_CARDS = Frozen({})


def _refuse(card: object, reason: str, cause: str, **params: Any) -> NoReturn:
    name = card[:40] if isinstance(card, str) else quoted(card)
    raise RulesError("cards", reason, f"The card {quoted(card)} {cause}", card=name, **params)


def checked_cards(cards: Mapping[Any, Any]) -> Frozen:
    """Each value by itself. What depends on the deck is for `with_cards`."""
    if len(cards) > _MOST_CHANGES:
        _too_many()
    found = {}
    for name, keys in cards.items():
        symbol = str(name) if type(name) is int and 0 <= name <= 9 else name
        if not isinstance(symbol, str) or symbol in found:
            _refuse(name, "card_name", "must be named once, by text.")
        if not isinstance(keys, Mapping):
            _refuse(symbol, "card_not_table", f"must be a table of {', '.join(_KEYS)}.")
        found[symbol] = Frozen({key: _checked(symbol, key, keys[key]) for key in keys})
    return Frozen(found)


def _checked(symbol: str, key: Any, value: Any) -> object:
    if key not in _KEYS:
        advice = nearest(key, _KEYS) or f" The keys are {', '.join(_KEYS)}."
        _refuse(symbol, "card_key", f"has no key {quoted(key)}.{advice}", key=quoted(key))
    if key in _RANGES and (number := integer(value)) is not None and 0 <= number <= _RANGES[key]:
        return number
    if key == "reverse" and isinstance(value, bool):
        return value
    if isinstance(value, str) and value in _CHOICES.get(key, ()):
        return str(value)
    if key in TEXT_LENGTHS and isinstance(value, str) and len(value) <= TEXT_LENGTHS[key]:
        # Half of a surrogate pair is no character, and could be neither stored nor sent.
        return value.encode(errors="replace").decode()
    advice = nearest(value, _CHOICES.get(key, []))
    cause = f"needs {key} to be {_ALLOWED[key]}, not {quoted(value)}.{advice}"
    _refuse(symbol, "card_value", cause, key=key, most=(_RANGES | TEXT_LENGTHS).get(key, 0))


def _too_many() -> NoReturn:
    message = f"cards can have at most {MOST_OWN} cards of your own."
    raise RulesError("cards", "too_many_cards", message, most=MOST_OWN)


def with_cards(deck: Sequence[Print], cards: Mapping[str, Any], taken: set[str]) -> list[Print]:
    """The changed deck, or a `RulesError`. `taken` has the symbols that any edition uses."""
    printed = {p.symbol for p in deck}
    colors = list(dict.fromkeys(p.color for p in deck if p.color))
    for symbol in (symbol for symbol in cards if symbol in printed):
        for key in (key for key in cards[symbol] if key not in _RANGES):
            cause = f"is a printed one, so only its copies and points can change, not {key}."
            _refuse(symbol, "card_printed", cause, key=key)
    own = [symbol for symbol in cards if symbol not in printed]
    if len(own) > MOST_OWN:
        _too_many()
    changed = [replace(p, **cards.get(p.symbol, {})) for p in deck]
    for symbol in own:
        _check_own(symbol, cards[symbol], printed, taken, colors)
        changed += _own(symbol, cards[symbol], colors)

    size = sum(p.copies for p in changed)
    if not FEWEST_CARDS <= size <= MOST_CARDS:
        message = f"cards makes a deck of {size}: it needs {FEWEST_CARDS} to {MOST_CARDS} cards."
        raise RulesError(
            "cards", "deck_size", message, size=size, low=FEWEST_CARDS, high=MOST_CARDS
        )
    plain = sum(p.copies for p in changed if (p.symbol.isdigit() if colors else p.symbol == "wild"))
    if 3 * plain < size:
        what = "numbers" if colors else "plain wilds"
        message = f"cards leaves {plain} {what} in a deck of {size}: a third must be {what}."
        raise RulesError("cards", "few_numbers", message, count=plain, size=size)
    return [p for p in changed if p.copies]


def _check_own(
    symbol: str, keys: Mapping[str, Any], printed: set[str], taken: set[str], colors: list[str]
) -> None:
    wild = symbol.startswith("wild-")
    if symbol in taken:
        cause = "is not in this deck, and the symbol is a printed card's. Give yours another."
        _refuse(symbol, "card_taken", cause)
    if not _OWN_SYMBOL.fullmatch(symbol):
        cause = (
            "needs a symbol of up to 16 small letters and digits, beginning with a letter,"
            " after wild- if it is a wild. What it is called goes in its key name."
            + nearest(symbol, sorted(printed))
        )
        _refuse(symbol, "card_name", cause)
    for key in (key for key in ("copies", "effect") if key not in keys):
        cause = f"is your own, so it needs {key}.{nearest(symbol, sorted(printed))}"
        _refuse(symbol, "card_incomplete", cause, key=key)
    if not wild and not colors:
        _refuse(symbol, "card_not_wild", f"must be a wild in this edition: wild-{symbol}.")
    if wild and keys["effect"] == "discard-all":
        _refuse(symbol, "card_wild_discard", "is a wild, so it has no color for discard-all.")


def _own(symbol: str, keys: Mapping[str, Any], colors: list[str]) -> list[Print]:
    wild = symbol.startswith("wild-")
    label = " ".join(keys.get("name", "").split()) or symbol.removeprefix("wild-").capitalize()
    card = {
        "copies": keys["copies"],
        "points": keys.get("points", 50 if wild else 20),
        "does": [effects.TurnAround] * keys.get("reverse", False) + EFFECTS[keys["effect"]],
        "words": keys.get("words", ""),
        "own": True,
    }
    return [Print(symbol, label, **card)] if wild else each_color(symbol, label, colors, **card)
