"""The "How to play" pages. Their cards and options are the engine's, and it plays their scenes."""

from collections import defaultdict
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from drawfour.engine import RULEBOOKS, CardInfo, Rules, SideInfo, describe, offers_in
from drawfour.game import Game
from drawfour.web._rulings import boxed, facts, quarrels, said, texts

# Fewer than No Mercy knocks out.
_HAND = 20
_BITS = ("plain", 1), ("flex", 2), ("answer", 4)


def _position(
    rules: Rules, side: SideInfo, top: str | None, *hands: list[str], **more: Any
) -> Game:
    """By the faces of one side, on a wild if there is no `top`. An empty name is any card."""
    pool = defaultdict(list)
    for card in rules.deck:
        pool[getattr(card, side["name"]).name].append(card)
    top = top or next(card["symbol"] for card in side["cards"] if card["wild"])
    discards, *held = ([pool[face].pop() for face in faces if face] for faces in ([top], *hands))
    rest = [card for cards in pool.values() for card in cards]
    for cards, faces in zip(held, hands, strict=True):
        cards += [rest.pop() for face in faces if not face]
    more |= {"discards": discards, "draw": rest, "side": side["name"], "seed": 0}
    return Game.from_position(rules, hands=held, **more)


def _scene(rules: Rules, side: SideInfo, card: CardInfo) -> dict[str, object]:
    """A table of four after seat 0 has played the card, on its flex side if it can."""
    face, color = next(iter(card["faces"].items()))
    color = color or next(iter(side["colors"]), None)
    alike = [f for c in side["cards"] if c["number"] for f, of in c["faces"].items() if of == color]
    hands = [face, *alike[:3], "", "", "", ""], [""] * 2, [""], [""] * 2
    game = _position(rules, side, None, *hands, color=color)
    offers = [offer for offer in offers_in(game.view(0)) if offer["face"] == face]
    offer = max(offers, key=lambda offer: (offer["flex"], offer["target"] == 2))
    game.apply(offer["move"])
    sizes = [(len(hand) - (face in hand), len(game.hands[n])) for n, hand in enumerate(hands)]
    notes = ["↻" if card["turns_all"] else f"{old}→{new}" * (old != new) for old, new in sizes]
    seen: Any = offer["preview"] or {"draws": [], "skipped": [], "next": game.turn}
    for draw in seen["draws"]:
        notes[draw["seat"]] = f"+{draw['count']}" if draw["unit"] == "cards" else "+?"
    return {**seen, "notes": notes, "direction": game.direction, "side": game.side}


def _ways(rules: Rules, side: SideInfo, card: CardInfo, key: str, hand: list[str]) -> list[str]:
    top, color = key.partition(" ")[::2]
    moves = _position(rules, side, top, hand, [""], color=color or None).legal_moves()
    ways = [f"{move.face} {'flex' if move.flex else 'plain'}" for move in moves]
    if "penalty" in (does := [effect["type"] for effect in card["effects"]]):
        more = {"color": color or None, "direction": -1 if "reverse" in does else 1}
        game = _position(rules, side, None, [top, ""], hand, [""], **more)
        game.apply(f"play {key if card['wild'] else top}")
        ways += [f"{move.face} answer" for move in game.legal_moves(1)]
    return ways


@cache
def matches(rules: Rules) -> list[dict[str, str]]:
    """By side, top card and color in force: a digit for each face, as js/guide/fits.js reads it."""
    tables: list[dict[str, str]] = []
    for side in describe(rules)["sides"]:
        faces = {face: card for card in side["cards"] for face in card["faces"]}
        hands = len(faces) // _HAND + 1
        tables.append({})
        for top, card in faces.items():
            held = [face for face in faces if face != top or card["copies"] > 1]
            for color in (card["wild"] and side["colors"]) or [card["faces"][top] or ""]:
                key = f"{top} {color}"
                ways = {
                    w for n in range(hands) for w in _ways(rules, side, card, key, held[n::hands])
                }
                digits = (
                    sum(bit for way, bit in _BITS if f"{face} {way}" in ways) for face in faces
                )
                tables[-1][key] = "".join(map(str, digits))
    return tables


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
            kind["scene"] = _scene(rules, side, card)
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
