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

# What a person needs to take in an event, on top of a bot's thinking.
_TAKES = {
    "deal": 1.4, "flip": 1.0, "shuffle_hands": 1.2, "swap": 0.8, "pass_hands": 0.8,
    "challenge": 1.8, "catch": 0.6, "press": 0.45, "skip": 0.25, "reverse": 0.3, "draw": 0.2,
    "discard": 0.5, "uno": 0.3, "reshuffle": 0.4,
}  # fmt: skip
_MOST_TAKEN = 3.0


def grace(pace: Pace) -> float:
    return _GRACE * _UNO_FACTOR[pace]


def open_window(pace: Pace) -> float:
    return (_GRACE + _PAUSE) * _UNO_FACTOR[pace]


def catch_rest(pace: Pace) -> float:
    return _CATCH_REST * _UNO_FACTOR[pace]


def _between(low: float, high: float, seed: int) -> float:
    return low + (high - low) * int(seeded(seed).below(1000)) / 1000


def thinking(pace: Pace, last_events: list[Event], seed: int) -> float:
    """It depends on public events alone, so that a bot's speed says nothing of its hand."""
    if pace == "instant":
        return 0.0
    taken = min(sum(_TAKES.get(event["type"], 0.0) for event in last_events), _MOST_TAKEN)
    follow_up = last_events[-1].get("decision") in ("drawn", "color")
    thought = _between(0.5, 0.8, seed) if follow_up else _between(0.9, 1.4, seed)
    return (taken + thought) * _BOT_FACTOR[pace]


def reflex(pace: Pace, action: str, forgot: bool, seed: int) -> float:
    """From the play that gave a bot the chance, to its `uno`, `catch` or jump-in."""
    if action == "catch":
        wait = _GRACE + _between(0.6, _PAUSE - 0.1, seed)
    elif action == "uno":
        wait = _GRACE + _PAUSE if forgot else _between(0.5, _GRACE - 0.1, seed)
    else:
        return _between(0.9, 1.6, seed) * _UNO_FACTOR[pace]
    return wait * _UNO_FACTOR[pace]
