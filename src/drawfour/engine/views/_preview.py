"""What a play would do. It is made on stand-ins for the hidden cards, so it tells no secret, and
by the engine itself, so hints, warnings and the coach cannot contradict what then happens."""

from typing import TypedDict

from drawfour.engine.cards._effects import COUNTED, UNTIL_COLOR
from drawfour.engine.cards._faces import NO_COLOR
from drawfour.engine.events import Unit
from drawfour.engine.play._chance import Steady
from drawfour.engine.play._moves import ACCEPT, NAME_COLOR, Move, Offer
from drawfour.engine.play._offers import offer_for
from drawfour.engine.play._ring import NOBODY
from drawfour.engine.play._round import ANSWER, COLOR, GAMBLE, Round
from drawfour.engine.play._turns import make
from drawfour.engine.views._history import Knowledge
from drawfour.engine.views._log import Log
from drawfour.engine.views._report import unit_of
from drawfour.engine.views._view import View


class Draw(TypedDict):
    """`count` is 0 where the seat goes on until something comes."""

    seat: int
    count: int
    unit: Unit


class Preview(TypedDict):
    """As if a victim who `may_answer` accepts. `next` is `None` if the round is then over."""

    draws: list[Draw]
    may_answer: bool
    skipped: list[int]
    reverses: bool
    next: int | None
    # How many cards its player then holds, and the marks that are not as they were.
    cards: int
    marks: dict[str, list[bool]]


class OfferInfo(TypedDict):
    """A move with its parts. Only a play that does more than lay a number has a `preview`."""

    move: str
    action: str
    face: str | None
    color: str | None
    target: int | None
    flex: bool
    preview: Preview | None


def preview(table: Round, seat: int, offer: Offer) -> Preview:
    """`table` is a `Knowledge.round`, and stays as it is."""
    assert offer.way is not None
    r = table.copy()
    r.log, r.chance = Log([]), Steady()
    # Whoever draws until a color has it at once.
    color = r.first_color() if offer.follows == NO_COLOR else offer.follows
    filler = [next((c for c in r.box.halves if c.light.color_id == color), r.discards[-1])]
    r.pile, r.discards[:-1] = filler * len(r.pile), filler * (len(r.discards) - 1)
    make(r, seat, offer, False, 0)
    may_answer = r.decision == ANSWER
    if may_answer:
        make(r, r.turn, ACCEPT, False, 0)
    elif r.turn != NOBODY and r.decision in (GAMBLE, COLOR):
        make(r, r.turn, NAME_COLOR[r.first_color() + (color & 3)], False, 0)

    draws: dict[int, Draw] = {}
    skipped = []
    for event in r.log.events:
        why = event["why"] if event["type"] == "draw" else None
        if why is not None:
            until = {"penalty": offer.way.until, "roulette": UNTIL_COLOR}.get(why, COUNTED)
            fresh = Draw(seat=event["seat"], count=0, unit=unit_of(until, r.box.launcher))
            draws.setdefault(event["seat"], fresh)["count"] += event["count"] * (until == COUNTED)
        if event["type"] == "skip" or why in ("penalty", "roulette"):
            skipped.append(event["seat"])
    # With two players a Reverse skips the other, and its penalty then falls on its own player.
    missed = [] if r.turn == NOBODY else [n for n in dict.fromkeys(skipped) if n != r.turn]
    before = table.marks_by_name()
    return {
        "draws": list(draws.values()),
        "may_answer": may_answer,
        "skipped": missed,
        "reverses": r.direction != table.direction,
        "next": None if r.turn == NOBODY else r.turn,
        "cards": len(r.hands[seat]),
        "marks": {name: on for name, on in r.marks_by_name().items() if on != before[name]},
    }


def parts_of(move: Move) -> OfferInfo:
    return {
        "move": str(move),
        "action": move.action,
        "face": move.face,
        "color": move.color,
        "target": move.target,
        "flex": move.flex,
        "preview": None,
    }


def offers_in(view: View) -> list[OfferInfo]:
    """The view's moves, with what each would do."""
    offers = [parts_of(move) for move in view.moves]
    known: Knowledge | None = None
    # The color that is named changes nothing else.
    previews: dict[object, Preview] = {}
    for move, info in zip(view.moves, offers, strict=True):
        way = move.way if isinstance(move, Offer) else None
        if move.face is None or (way and way.plain and not view.marks):
            continue
        if (key := (move.face, move.flex, move.target)) not in previews:
            known = known or Knowledge(view)
            offer = offer_for(known.round, known.seat, move)
            previews[key] = preview(known.round, known.seat, offer)
        info["preview"] = previews[key]
    return offers
