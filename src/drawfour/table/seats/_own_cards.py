"""Cards of a host's own, whose names and words would serve as chat among strangers."""

from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from drawfour import Rules
from drawfour.protocol import one_line
from drawfour.table.log._setup import Player, Setup

_TYPED = ("name", "words")


def tidied(data: dict[str, Any]) -> Rules:
    """Checks a host's rules, and keeps their names and words as a chat line is kept."""
    rules = Rules.from_dict(data)
    cards = {
        symbol: {key: one_line(value) if key in _TYPED else value for key, value in keys.items()}
        for symbol, keys in rules.cards.items()
    }
    return Rules.from_dict({**data, "cards": cards}) if cards else rules


@lru_cache(maxsize=64)
def unnamed(rules: Rules) -> Rules:
    """The same game, with its own cards called card1, card2 and so on, and saying nothing."""
    cards, own = {}, []
    for symbol, keys in rules.cards.items():
        if "effect" in keys:
            plain = {key: value for key, value in keys.items() if key not in (*_TYPED, "dare")}
            own.append((symbol.startswith("wild-"), plain))
        else:
            cards[symbol] = dict(keys)
    if not own:
        return rules
    # In an order that names play no part in, so that doing this again changes nothing.
    for number, (wild, plain) in enumerate(sorted(own, key=repr), start=1):
        cards[f"{'wild-' * wild}card{number}"] = plain
    return Rules.from_dict({**rules.to_dict(), "cards": cards})


def wordless(setup: Setup) -> Setup:
    """As those know it from whom the words are hidden."""
    rules = unnamed(Rules.from_dict(setup.rules)).to_dict()
    settings = replace(setup.settings, blank_words=())
    return replace(setup, rules=rules, settings=settings, writer=None)


def rewritten(before: Setup, shown: Setup, after: Setup, host: Player) -> Setup:
    """The table once a host has made `after` of what they were `shown` of `before`.

    Words that they cannot see stay, until they change the cards or write their own.
    """
    if _written(after) != _written(shown):
        has_words = _written(after) != _written(wordless(after))
        return replace(after, writer=host.as_writer if has_words else None)
    if shown is before:
        return after
    rules = after.rules | {key: before.rules[key] for key in before.rules.keys() & {"cards"}}
    settings = replace(after.settings, blank_words=before.settings.blank_words)
    return replace(after, rules=rules, settings=settings, writer=before.writer)


def _written(setup: Setup) -> object:
    return setup.rules.get("cards") or {}, setup.settings.blank_words
