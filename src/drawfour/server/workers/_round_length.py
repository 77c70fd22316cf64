"""How long a deck's rounds take, from a simulation that is capped in rounds, turns and time."""

import time
from functools import lru_cache

from msgspec import Struct

from drawfour import Rules

_MOST_ROUNDS, _ROUNDS_AT_ONCE, _MOST_SECONDS = 1000, 10, 0.8
# A round that is still on by then counts as one that hardly ends, and as that long.
_MOST_TURNS = 1500


class RoundLength(Struct):
    turns: float
    usual_turns: float
    ratio: float
    endless: float


def round_length(rules: Rules, usual: Rules, players: int) -> RoundLength:
    (turns, endless), (usual_turns, _) = _tried(rules, players), _tried(usual, players)
    ratio = round(turns / usual_turns, 2)
    return RoundLength(round(turns, 1), round(usual_turns, 1), ratio, round(endless, 2))


@lru_cache(maxsize=64)
def _tried(rules: Rules, players: int) -> tuple[float, float]:
    """The mean number of turns, and the share of rounds that were cut off."""
    # Only the process that does this needs it.
    from drawfour.arena import simulate

    rounds = turns = cut_off = 0
    until = time.process_time() + _MOST_SECONDS
    while rounds < _MOST_ROUNDS and (not rounds or time.process_time() < until):
        bots = ["normal"] * players
        batch = simulate(bots, rules, rounds=_ROUNDS_AT_ONCE, seed=rounds, max_turns=_MOST_TURNS)
        rounds += batch["rounds"]
        cut_off += batch["cut_off"]
        if batch["turns"] is not None:
            turns += batch["turns"]["mean"] * (batch["rounds"] - batch["cut_off"])
    return (turns + cut_off * _MOST_TURNS) / rounds, cut_off / rounds
