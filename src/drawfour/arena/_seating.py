"""Who sits where. A seat is worth more or less by its place, and also by its neighbors."""

import math
from functools import lru_cache

from drawfour.engine import Ring

# A large prime, so that a short run samples the orders evenly, and a long one has them all.
_STRIDE = 2_654_435_761


def seating(players: int, number: int, *, teams: bool = False) -> list[int]:
    """The entrant in each seat of that game. Each order round the table is rotated in full.

    With `teams`, entrants who are opposite each other in the list stay so.
    """
    nth, turned = divmod(number, players)
    order = _order(players, nth, teams)
    return order[turned:] + order[:turned]


@lru_cache(maxsize=4096)
def _order(players: int, nth: int, teams: bool) -> list[int]:
    partner, code = Ring(players, teams).partner, nth * _STRIDE
    order, left = [0], [n for n in range(1, players) if n != partner(0)]
    while left:
        code, pick = divmod(code, len(left))
        order.append(left[pick])
        left = [n for n in left if n not in (order[-1], partner(order[-1]))]
    return order + [partner(n) for n in order] if teams else order


def period(players: int) -> int:
    """After this many games the seatings repeat."""
    return math.factorial(players)
