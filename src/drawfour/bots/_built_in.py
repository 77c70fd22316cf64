"""The built-in bots."""

import math
import time
from dataclasses import dataclass
from numbers import Real
from typing import Protocol, runtime_checkable

from drawfour.bots.knowledge._sight import UNTIMED, Reader
from drawfour.bots.levels._expert import BUDGET, Expert
from drawfour.bots.levels._hard import Hard
from drawfour.bots.levels._policies import Easy, Normal, Policy
from drawfour.bots.training._weights import family, weights_for
from drawfour.engine import Move, Rules, View, check_view, nearest, quoted, whole_number
from drawfour.engine.fast import Knowledge, Seeded, decks_by_sight, offer_for, seeded, whole_deck

LEVELS = ("random", "easy", "normal", "hard", "expert")
"""The names that `make_bot` takes, weakest first."""

_UNTUNED = {"random": Policy, "easy": Easy, "normal": Normal}


@runtime_checkable
class Bot(Protocol):
    """Anything with this method can play."""

    def choose(self, view: View) -> Move | None:
        """A move for the view's seat, perhaps marked `uno`; out of turn, `None` to do nothing."""


def make_bot(
    name: str, seed: int | None = None, *, budget: int = BUDGET, seconds: float = math.inf
) -> "_BuiltIn":
    """The bot of that level. With a seed, the same views bring the same moves.

    `expert` stops trying moves out after about `budget` tries, or after `seconds`.

    >>> from drawfour import Game
    >>> game = Game.from_position(Rules(), hands=[["red-5"], ["blue-1"]], discards=["red-9"])
    >>> make_bot("hard").choose(game.view(0))
    <Move play red-5>
    """
    if not isinstance(seconds, Real) or not float(seconds) >= 0:
        raise ValueError(f"seconds must be a number of at least 0, not {quoted(seconds)}.")
    chance = seeded(None if seed is None else whole_number("seed", seed))
    return _BuiltIn(_checked(name), chance, float(seconds), True, whole_number("budget", budget, 1))


def table_bot(name: str, seed: int | None, seconds: float = math.inf) -> "_BuiltIn":
    """To play with people: in Flip it does not know which faces are printed back to back."""
    return _BuiltIn(_checked(name), seeded(seed), seconds, False)


def hurried_expert(seed: int, seconds: float) -> "_BuiltIn":
    """For a slow or busy machine."""
    return table_bot("expert", seed, seconds)


def _checked(level: str) -> str:
    if level not in LEVELS:
        advice = nearest(level, list(LEVELS)) or f" The levels are {', '.join(LEVELS)}."
        raise ValueError(f"There is no bot {quoted(level)}.{advice}")
    return level


def _whole_turns(turns_left: object) -> int:
    """An estimate may be a fraction, or have run below zero."""
    if turns_left is None:
        return UNTIMED
    if isinstance(turns_left, bool) or not isinstance(turns_left, Real) or turns_left != turns_left:
        raise ValueError(f"turns_left must be a number or None, not {quoted(turns_left)}.")
    return 0 if turns_left <= 0 else round(float(turns_left)) if turns_left < UNTIMED else UNTIMED


def policy_for(level: str, chance: Seeded, rules: Rules, players: int) -> Policy:
    """Of any level but `expert`, which needs a view."""
    if _checked(level) == "hard":
        return Hard(chance, weights_for(family(rules, players)))
    return _UNTUNED[level](chance)


@dataclass(eq=False, repr=False)
class _BuiltIn:
    _level: str
    _chance: Seeded
    _seconds: float
    _by_heart: bool
    _budget: int = BUDGET
    _reader: Reader | None = None

    def choose(self, view: View, turns_left: float | None = None) -> Move | None:
        """`turns_left` is about how many more turns the table takes before time is called."""
        check_view(view)
        turns = _whole_turns(turns_left)
        if view.seat is None or not view.moves:
            return None
        known = Knowledge(view)
        if self._reader is None or not self._reader.history.leads_to(known):
            self._reader = Reader(known)
        if self._level == "expert":
            policy: Policy = self._expert(view, known, self._chance)
        else:
            policy = policy_for(self._level, self._chance, view.rules, len(view.counts))
        sight = self._reader.sight(known, policy.remembers, turns)
        offer = policy.choose(sight)
        return offer.with_uno() if offer is not None and policy.calls_uno(sight, offer) else offer

    def values(self, view: View, turns_left: float | None = None) -> dict[Move, float]:
        """`expert`'s estimate of its chance of winning the round after each move, best first."""
        if self._level != "expert":
            raise ValueError(f"Only expert gives values, and this bot is {self._level}.")
        check_view(view)
        if view.seat != view.turn or not view.moves:
            return {}
        known = Knowledge(view)
        # By other chance, so that asking does not change its later moves.
        expert = self._expert(view, known, self._chance.fork())
        sight = Reader(known).sight(known, True, _whole_turns(turns_left))
        chances = expert.chances(sight, [offer_for(known.round, known.seat, m) for m in view.moves])
        return dict(sorted(zip(view.moves, chances, strict=True), key=lambda pair: -pair[1]))

    def _expert(self, view: View, known: Knowledge, chance: Seeded) -> Expert:
        box = known.round.box
        decks = [whole_deck(box)] if self._by_heart else decks_by_sight(box)
        expert = Expert(chance, weights_for(family(view.rules, len(view.counts))), known, decks)
        expert.budget, expert.deadline = self._budget, time.monotonic() + self._seconds
        return expert

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"_reader": None}

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"
