"""What can be said for a move. Each reason has a condition, under which its sentence is true."""

from collections import Counter
from typing import Final

from drawfour.bots.knowledge._counts import in_suit, suit_unit
from drawfour.bots.knowledge._sight import Sight
from drawfour.bots.levels._points import counts_in_match, haste
from drawfour.engine.fast import (
    ANSWER,
    FLIP,
    GAMBLE,
    MORE,
    NO_COLOR,
    NOT_ON_TURN,
    SUITS,
    WILD,
    Knowledge,
    Offer,
    Way,
    preview,
)

_CLOSE_TO_WINNING: Final = 3
_SHORT_OF_TIME: Final = 0.25
# These all say that the color suits the hand.
SAME_CLAIM: Final = {"change_color": "follow_color", "best_color": "follow_color"}


def reasons(known: Knowledge, s: Sight, offer: Offer) -> list[str]:
    """The codes of all that hold, the most telling first."""
    found = _for_no_card(s, offer) if offer.way is None else _for_a_play(known, s, offer, offer.way)
    return [code for code, holds in found.items() if holds]


def merits(known: Knowledge, s: Sight, offer: Offer) -> dict[str, int]:
    """What one play may have more of than another, the most telling first."""
    if (way := offer.way) is None:
        return {}
    does = preview(known.round, s.seat, offer)
    found = {
        "fewer_cards": max(s.size - does["cards"], 0),
        "play_again": does["next"] == s.seat and not does["may_answer"],
        "hit_harder": sum(d["count"] or 1 for d in does["draws"] if s.is_rival(d["seat"])),
    }
    if way.moves_hands or way.effect == FLIP or way.discards_all:
        return found
    left = [known.round.face(card) for card in known.round.hands[s.seat]]
    left.remove(next(face for face in left if face.name == way.name))
    colors = Counter(symbol for symbol, _ in {(f.symbol_id, f.suit) for f in left if f.number})
    return found | {
        "keep_draw_card": sum(face.stackable for face in left),
        "keep_flex": sum(face.flex is not None for face in left),
        "keep_pair": sum(count > 1 for count in colors.values()),
    }


def _for_no_card(s: Sight, offer: Offer) -> dict[str, bool]:
    if offer.action == "color" and s.decision == GAMBLE:
        seen = [in_suit(s.tally.suits + s.suits, suit) for suit in range(SUITS)]
        return {"likely_color": seen[offer.follows & 3] == min(seen)}
    if offer.action == "color":
        return {"best_color": _suits(s.suits, offer.follows)}
    if offer.action in ("uno", "catch"):
        return {offer.action: True}
    stuck = {"draw": "draw", "pass": "no_play"}.get(offer.action, offer.action)
    return {
        stuck: offer.action == "challenge" or not s.options,
        "keep_card": s.options > 0 and offer.action == "pass" and s.decision != MORE,
        **_what_is_kept(s, None),
        "keep_mark": _could_spend(s),
        "hold_back": s.options > 0,
        "follow_color": _suits(s.suits, s.color),
    }


def _for_a_play(known: Knowledge, s: Sight, offer: Offer, way: Way) -> dict[str, bool]:
    does, seat = preview(known.round, s.seat, offer), s.seat
    hit = {draw["seat"] for draw in does["draws"]}
    answers = s.decision == ANSWER and bool(hit) and seat not in hit
    slowed = [other for other in (*hit, *does["skipped"]) if s.is_rival(other)]
    points = [other.points for other in s.playable[: s.options]]
    # Nothing is true of the rest of a hand that is given away, or turned over.
    stays = not way.moves_hands and way.effect != FLIP and seat not in hit
    dearest = stays and way.points == max(points) > min(points)
    gone = in_suit(s.suits, way.suit) if way.discards_all else 1
    suits = stays and _suits(s.suits - gone * suit_unit(way.suit), offer.follows)
    was_on, is_on = s.marks >> seat & 1 == 1, s.marks_after(way) >> seat & 1 == 1
    return {
        "go_out": does["cards"] == 0 and seat not in hit and not (s.box.play_on and s.out),
        "jump_in": s.decision == NOT_ON_TURN,
        "same_number": s.decision == MORE,
        "stack" if way.stackable else "deflect": answers,
        "swap_hands": way.moves_hands and does["cards"] < s.size - 1,
        "attack": any(s.count(other) <= _CLOSE_TO_WINNING for other in slowed),
        "only_play": all(other is way for other in s.playable[: s.options]),
        "keep_wilds": stays and _what_is_kept(s, way)["keep_wilds"],
        "beat_clock": dearest and haste(s) >= _SHORT_OF_TIME,
        "shed_points": dearest and counts_in_match(s.box),
        "gain_mark": is_on and not was_on,
        "follow_color" if offer.follows == s.color else "change_color": suits,
        "keep_mark": is_on and _could_spend(s),
        "keep_special": stays and _what_is_kept(s, way)["keep_special"],
        "use_special": _is_special(s, way),
        "fewer_cards": does["cards"] < s.size and seat not in hit,
    }


def _what_is_kept(s: Sight, played: Way | None) -> dict[str, bool]:
    playable = s.playable[: s.options]
    # In a deck without colors every card is wild, so that is no reason to keep one.
    wild = s.box.has_colors and any(way.suit == WILD for way in playable)
    special = any(_is_special(s, way) for way in playable)
    return {
        "keep_wilds": wild and (played is None or played.suit != WILD),
        "keep_special": special and (played is None or not _is_special(s, played)),
    }


def _is_special(s: Sight, way: Way) -> bool:
    return not way.number and (s.box.has_colors or bool(way.does))


def _could_spend(s: Sight) -> bool:
    """Reasons speak of an edition's first mark."""
    return any(way.costs == 1 for way in s.playable[: s.options])


def _suits(held: int, color: int) -> bool:
    """Whether the hand has cards of this color, and of no other more."""
    counts = [in_suit(held, suit) for suit in range(SUITS)]
    return color != NO_COLOR and counts[color & 3] == max(counts) > 0
