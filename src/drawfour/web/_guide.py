"""The "How to play" pages. Their cards, counts, points and options are the engine's own."""

from functools import cache
from itertools import groupby
from operator import itemgetter

from drawfour.engine import RULEBOOKS, CardInfo, Rules, SideInfo, describe
from drawfour.web._positions import matches, scene
from drawfour.web._rulings import boxed, facts, quarrels, said, texts


def advice_for(card: CardInfo, side: SideInfo) -> str:
    """Its key in guide.toml."""
    effects = (card["flex"] or card)["effects"]
    does = effects[-1]["type"] if effects else ""
    mild = does in ("", "others_draw", "target_draws")
    return "wild" if mild and card["wild"] and side["colors"] else does


def _kinds(rules: Rules, side: SideInfo) -> list[dict[str, object]]:
    """Cards that a player thinks of as one: like numbers, or a special in every color."""
    alike: dict[object, list[CardInfo]] = {}
    for card in side["cards"]:
        likeness = (card["turns"], bool(card["flex"])) if card["number"] else card["symbol"]
        alike.setdefault(likeness, []).append(card)
    kinds = []
    for cards in alike.values():
        card, copies = cards[0], sum(card["copies"] * len(card["faces"]) for card in cards)
        by_symbol = groupby(cards, itemgetter("symbol"))
        colored = [[face for card in same for face in card["faces"]] for _, same in by_symbol]
        kind = card | {"copies": copies, "faces": colored[0]}
        if card["number"]:
            # One of each number, in changing colors.
            kind["faces"] = [each[i % len(each)] for i, each in enumerate(colored)]
        else:
            kind["advice"] = texts("guide")["advice"].get(advice_for(card, side))
            kind["scene"] = scene(rules, side, card)
        kinds.append(kind)
    return kinds


@cache
def guide_facts(edition: str, rulebook: str) -> dict[str, object]:
    """What the template needs to describe these rules."""
    books = {name: Rules(edition, name) for name in reversed(RULEBOOKS)}
    deck, known, guide = describe(books[rulebook]), facts(books[rulebook]), texts("guide")
    same = books["casual"].to_dict() | {"rulebook": "official"} == books["official"].to_dict()
    in_box = describe(boxed(edition))["sides"][0]["cards"]
    return {
        "rules": books[rulebook],
        "deck": deck,
        "rulebooks": [] if same else list(books),
        "quarrels": quarrels(edition),
        "matches": {name: matches(rules) for name, rules in books.items()},
        "steps": [step | {"lines": said(step["lines"], known)} for step in guide["steps"]],
        "box": said(guide["box"], known),
        "sides": [{**side, "kinds": _kinds(books[rulebook], side)} for side in deck["sides"]],
        "blanks": [card for card in in_box if card not in deck["sides"][0]["cards"]],
        "screen": said(guide["screen"], known),
    }
