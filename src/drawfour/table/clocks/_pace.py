"""How long bots take, and how long a missed Uno is left open. All in seconds."""

from drawfour.engine import Event, seeded
from drawfour.protocol.messages import Pace

_BOT_FACTOR = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
# A faster pace leaves these alone: people do not get quicker with it.
_UNO_FACTOR = {"slow": 1.5, "normal": 1.0, "fast": 1.0, "instant": 0.0}

# Before a catch counts, so that a slow connection cannot cost a call.
_GRACE = 1.0
# After the grace, before a bot or the exposed player may move on.
_PAUSE = 1.5
# After a refused catch, before the next is considered.
_CATCH_REST = 0.7
# For somebody to reach for a shared device, and jump in.
_REACHING = 3.5

# What a person needs to take in an event, on top of a bot's thinking.
_TAKES = {
    "deal": 1.4, "flip": 0.8, "shuffle_hands": 1.2, "swap": 0.6, "pass_hands": 0.6,
    "challenge": 1.7, "catch": 0.7, "press": 0.4, "skip": 0.2, "reverse": 0.2, "discard": 0.5,
    "uno": 0.3, "reshuffle": 0.4, "out": 1.8,
}  # fmt: skip
_MOST_TAKEN = 3.6
_HURRIED = 0.2


def grace(pace: Pace) -> float:
    return _GRACE * _UNO_FACTOR[pace]


def open_window(pace: Pace) -> float:
    return (_GRACE + _PAUSE) * _UNO_FACTOR[pace]


def reaching(pace: Pace) -> float:
    return _REACHING * _UNO_FACTOR[pace]


def catch_rest(pace: Pace) -> float:
    return _CATCH_REST * _UNO_FACTOR[pace]


def _between(low: float, high: float, seed: int) -> float:
    return low + (high - low) * int(seeded(seed).below(1000)) / 1000


def _time_for(event: Event) -> float:
    if event["type"] == "draw" and event["why"] != "turn":
        if event["why"] == "roulette":
            return 0.6 + 0.3 * int(event["count"])
        return 1.0 if event["count"] >= 4 else 0.4
    if event["type"] == "penalty" and event["count"] >= 4:
        return 0.6
    return _TAKES.get(event["type"], 0.0)


def thinking(pace: Pace, last_events: list[Event], seed: int, *, hurried: bool) -> float:
    """It depends on public events alone, so that a bot's speed says nothing of its hand."""
    if pace == "instant":
        return 0.0
    if hurried:
        return _HURRIED
    taken = sum(map(_time_for, last_events))
    follow_up = last_events[-1].get("decision") in ("drawn", "color", "more")
    thought = _between(0.35, 0.5, seed) if follow_up else _between(0.55, 0.75, seed)
    return (min(taken, _MOST_TAKEN) + thought) * _BOT_FACTOR[pace]


def reflex(pace: Pace, action: str, forgot: bool, seed: int, *, at_bot: bool) -> float:
    """From the play that gave a bot the chance, to its `uno`, `catch` or jump-in."""
    if action == "catch":
        # A bot's lapse is left to people for as long as it can be.
        wait = _GRACE + _between(_PAUSE - 0.2 if at_bot else 0.6, _PAUSE - 0.1, seed)
    elif action == "uno":
        wait = _GRACE + _PAUSE if forgot else _between(0.5, _GRACE - 0.1, seed)
    else:
        wait = _between(0.9, 1.6, seed)
    return wait * _UNO_FACTOR[pace]
