"""The built-in bots."""

import math
import time
from dataclasses import replace
from numbers import Real
from typing import Protocol, runtime_checkable

from drawfour.bots.knowledge._reader import Reader, move_for
from drawfour.bots.knowledge._sight import UNTIMED
from drawfour.bots.levels._expert import Expert
from drawfour.bots.levels._hard import Hard
from drawfour.bots.levels._policies import Easy, Normal, Policy
from drawfour.bots.training._weights import family, weights_for
from drawfour.engine import Move, Rules, View, nearest, quoted, whole_number
from drawfour.engine.fast import Seeded, deck_for, decks_by_sight, seeded

LEVELS = ("random", "easy", "normal", "hard", "expert")
"""The names that `make_bot` takes, weakest first."""

_BEGINNINGS = ("deal", "position")
_UNTUNED = {"random": Policy, "easy": Easy, "normal": Normal}


@runtime_checkable
class Bot(Protocol):
    """Anything with this method can play."""

    def choose(self, view: View) -> Move | None:
        """A move for the view's seat, perhaps marked `uno`; out of turn, `None` to do nothing."""


def make_bot(name: str, seed: int | None = None) -> "_BuiltIn":
    """The bot of that level. With a seed, the same views bring the same moves.

    >>> from drawfour import Game
    >>> game = Game.from_position(Rules(), hands=[["red-5"], ["blue-1"]], discards=["red-9"])
    >>> make_bot("hard").choose(game.view(0))
    <Move play red-5>
    """
    _check(name)
    return _BuiltIn(name, seeded(None if seed is None else whole_number("seed", seed)))


def table_bot(name: str, seed: int | None, seconds: float = math.inf) -> "_BuiltIn":
    """To play with people: in Flip it does not know which faces are printed back to back.

    `expert` stops trying moves out after `seconds`.
    """
    _check(name)
    return _BuiltIn(name, seeded(seed), seconds, by_heart=False)


def hurried_expert(seed: int, seconds: float) -> "_BuiltIn":
    """For a slow or busy machine."""
    return table_bot("expert", seed, seconds)


def _check(level: str) -> None:
    if level not in LEVELS:
        advice = nearest(level, list(LEVELS)) or f" The levels are {', '.join(LEVELS)}."
        raise ValueError(f"There is no bot {quoted(level)}.{advice}")


def _whole_turns(turns_left: object) -> int:
    """An estimate may be a fraction, or have run below zero."""
    if isinstance(turns_left, bool) or not isinstance(turns_left, Real) or turns_left != turns_left:
        raise ValueError(f"turns_left must be a number or None, not {quoted(turns_left)}.")
    return 0 if turns_left <= 0 else round(float(turns_left)) if turns_left < UNTIMED else UNTIMED


def policy_for(level: str, chance: Seeded, rules: Rules, players: int) -> Policy:
    _check(level)
    if level in _UNTUNED:
        return _UNTUNED[level](chance)
    weights = weights_for(family(rules, players))
    return Hard(chance, weights) if level == "hard" else Expert(chance, weights, [deck_for(rules)])


class _BuiltIn:
    def __init__(
        self, level: str, chance: Seeded, seconds: float = math.inf, by_heart: bool = True
    ) -> None:
        self._by_heart = by_heart
        self._seconds = seconds
        self._level = level
        self._chance = chance
        self._reader: Reader | None = None

    def choose(self, view: View, turns_left: float | None = None) -> Move | None:
        """`turns_left` is about how many more turns the table takes before time is called."""
        if not isinstance(view, View):
            raise TypeError(f"A bot chooses from a View, such as game.view(0), not {quoted(view)}.")
        turns = None if turns_left is None else _whole_turns(turns_left)
        seat, deadline = view.seat, time.monotonic() + self._seconds
        if seat is None or not view.moves:
            return None
        if view.backs is not None and view.events and view.events[0]["type"] not in _BEGINNINGS:
            # In Flip, events from part-way through a round do not say which side they speak of.
            view = replace(view, events=[])
        if self._reader is None or not self._reader.can_go_on_to(view):
            self._reader = Reader(view, seat)
        policy = policy_for(self._level, self._chance, view.rules, len(view.counts))
        if isinstance(policy, Expert):
            policy.view, policy.deadline = view, deadline
            if not self._by_heart:
                policy.decks = decks_by_sight(view.rules)
        sight = self._reader.sight(view, remembering=policy.remembers, turns_left=turns)
        return move_for(sight, policy.choose(sight))

    def __reduce__(self) -> tuple[object, ...]:
        return _BuiltIn, (self._level, self._chance, self._seconds, self._by_heart)

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"
