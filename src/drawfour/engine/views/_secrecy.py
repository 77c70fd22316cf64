"""Who sees what of an event.

All that is hidden from anyone is under the referee's event's `secret`. A seat's event starts from
the public keys, and gains only what one of the rules here grants it. They need no `Rules`, so they
serve old records too.
"""

from typing import Any

from drawfour.engine.events import Event
from drawfour.engine.play._ring import Ring


def came_from(event: Event) -> list[int]:
    """For each seat, whose hand it holds after a `swap` or a `pass_hands`."""
    ring = Ring(len(event["counts"]), False, event.get("direction", 1))
    ring.out = sum(1 << seat for seat, count in enumerate(event["counts"]) if not count)
    return ring.swapping(event["seat"], event["target"]) if "target" in event else ring.passing()


def face_of(card: str, side: str) -> str:
    """The face that shows on this side, of a card given by its whole name."""
    light, _, dark = card.partition("/")
    return dark if dark and side == "dark" else light


def _backs(cards: list[str], side: str) -> list[str]:
    other = "light" if side == "dark" else "dark"
    return sorted([face_of(card, other) for card in cards])


def own_copy(value: Any) -> Any:
    """Of JSON-like data, sharing no list or dictionary with it."""
    if isinstance(value, list):
        return [own_copy(item) for item in value]
    if isinstance(value, dict):
        return {key: own_copy(item) for key, item in value.items()}
    return value


def seen_by(event: Event, seat: int | None) -> Event:
    """The referee's event as a seat sees it, or with `None` a watcher."""
    seen: Event = {key: own_copy(value) for key, value in event.items() if key != "secret"}
    secret: dict[str, Any] | None = event.get("secret")
    if secret is None or seat is None:
        return seen
    # Only two-faced cards come with a side, and only they show anything to the other players.
    two_sided = "side" in secret
    side: str = secret.get("side", "light")
    own = event.get("seat") == seat
    if "hands" in secret:
        hands: list[list[str]] = secret["hands"]
        seen["hand"] = [face_of(card, side) for card in hands[seat]]
        if two_sided:
            seen["backs"] = [[] if n == seat else _backs(h, side) for n, h in enumerate(hands)]
    if "drawn" in secret:
        if own:
            seen["faces"] = [face_of(card, side) for card in secret["drawn"]]
        elif two_sided:
            seen["backs"] = _backs(secret["drawn"], side)
    if "played" in secret:
        if own:
            seen["index"] = secret["index"]
        elif two_sided:
            seen["back"] = _backs([secret["played"]], side)[0]
    if "shown" in secret and own:
        seen["shown"] = sorted([face_of(card, side) for card in secret["shown"]])
    return seen
