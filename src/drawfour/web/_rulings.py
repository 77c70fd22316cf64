"""Picks the sentences of guide.toml and quarrels.toml that are true of some rules."""

import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from drawfour.engine import EDITIONS, FIRE_PERCENT, OPTIONS, CardInfo, Rules, RulesError, describe
from drawfour.web._languages import Language

Entry = dict[str, Any]


@cache
def texts(name: str) -> Entry:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def boxed(edition: str) -> Rules:
    """With every card that its box holds."""
    blanks = OPTIONS["blanks"].high * EDITIONS[edition].has_extras
    return Rules(edition, "official", blanks=["plain"] * blanks)


def _penalty(card: CardInfo) -> int:
    return sum(effect["amount"] for effect in card["effects"] if effect["type"] == "penalty")


def facts(rules: Rules) -> Entry:
    """The options, the effects, and what the deck is like."""
    deck, in_box = describe(rules), len(boxed(rules.edition).deck)
    cards = deck["sides"][0]["cards"]
    effects = {effect["type"] for card in cards for effect in card["effects"]}
    # The first card of each amount.
    draws = {_penalty(card): card["label"] for card in reversed(cards) if _penalty(card)}
    return {
        **rules.to_dict(),
        **dict.fromkeys(effects, True),
        **dict(zip(("small", "big"), map(draws.get, sorted(draws)), strict=False)),
        **{key: any(card[key] for card in cards) for key in ("flex", "restricted", "last_wild")},
        "shuffle_hands": rules.shuffle_hands,
        "moves_hands": bool(effects & {"swap", "pass_hands", "shuffle_hands"}),
        "colors": bool(deck["sides"][0]["colors"]),
        "two_sided": len(deck["sides"]) > 1,
        "percent": FIRE_PERCENT,
        "launcher": deck["launcher"],
        "knockout_points": deck["knockout_points"],
        "last_card_hits": EDITIONS[rules.edition].last_card_hits,
        "deck_cards": len(rules.deck),
        "in_box": in_box,
        "blank_cards": in_box - len(rules.deck),
    }


def said(entries: list[Entry], known: Entry) -> list[Entry]:
    """Those whose `when` holds, each with the facts that fill its gaps."""

    def holds(key: str, wanted: object) -> bool:
        value = bool(known.get(key)) if isinstance(wanted, bool) else known.get(key)
        return value in wanted if isinstance(wanted, list) else value == wanted

    true = (each for each in entries if all(holds(*it) for it in each.get("when", {}).items()))
    return [each | {"facts": known} for each in true]


def worded(language: Language, text: str, known: Entry) -> str:
    cards = {key: language.tc("card", known.get(key, "")) for key in ("small", "big")}
    return language.t(text, **known | cards)


def quarrels(edition: str) -> list[Entry]:
    """Each with its `answers` by source: the box's, and the others where they differ from it."""
    found, box = [], {"edition": edition, "rulebook": "official"}
    for quarrel in texts("quarrels")["quarrel"]:
        option, *values = quarrel.get("house", [None])
        changes = [("official", {}), ("casual", {"rulebook": "casual"})]
        answers: dict[str, Entry] = {}
        for source, change in changes + [("house", {option: value}) for value in values]:
            with suppress(RulesError):
                rules = Rules.from_dict(box | change)
                for answer in said(quarrel["answer"], facts(rules))[:1]:
                    answer |= {"rules": rules, "english": answer["says"].format(**answer["facts"])}
                    if answer["english"] != answers.get("official", {}).get("english"):
                        answers.setdefault(source, answer)
        if "official" in answers:
            found.append(quarrel | {"answers": answers})
    return found
