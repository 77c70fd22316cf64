"""The built-in bots."""

import math
import time
from numbers import Real
from typing import Protocol, runtime_checkable

from drawfour.bots.knowledge._sight import UNTIMED, Reader
from drawfour.bots.levels._expert import Expert
from drawfour.bots.levels._hard import Hard
from drawfour.bots.levels._policies import Easy, Normal, Policy
from drawfour.bots.training._weights import family, weights_for
from drawfour.engine import Move, Rules, View, nearest, quoted, whole_number
from drawfour.engine.fast import Knowledge, Seeded, box_for, decks_by_sight, seeded, whole_deck

LEVELS = ("random", "easy", "normal", "hard", "expert")
"""The names that `make_bot` takes, weakest first."""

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
    return (
        Hard(chance, weights)
        if level == "hard"
        else Expert(chance, weights, [whole_deck(box_for(rules))])
    )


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
        deadline = time.monotonic() + self._seconds
        if view.seat is None or not view.moves:
            return None
        known = Knowledge(view)
        if self._reader is None or not self._reader.history.leads_to(known):
            self._reader = Reader(known)
        policy = policy_for(self._level, self._chance, view.rules, len(view.counts))
        if isinstance(policy, Expert):
            policy.known, policy.deadline = known, deadline
            if not self._by_heart:
                policy.decks = decks_by_sight(known.round.box)
        sight = self._reader.sight(known, policy.remembers, turns)
        offer = policy.choose(sight)
        return offer.with_uno() if offer is not None and policy.calls_uno(sight, offer) else offer

    def __reduce__(self) -> tuple[object, ...]:
        return _BuiltIn, (self._level, self._chance, self._seconds, self._by_heart)

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"
