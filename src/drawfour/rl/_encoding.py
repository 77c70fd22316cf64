"""From a seat's view to arrays, and between actions and moves."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from drawfour import Move, Rules, View
from drawfour.engine import check_view, quoted
from drawfour.engine.fast import History, Knowledge
from drawfour.rl._layout import WAIT, aimed, layout_for
from drawfour.rl._plan import Observer, plan_for

Array = NDArray[np.int8]


class Encoding:
    """The observations and actions of an edition, or of some `Rules`, at any table size.

    >>> encoding = Encoding("classic")
    >>> view = Game.from_position(Rules(), hands=["red-1", "wild"], discards=["red-5"]).view(0)
    >>> [encoding.actions[n] for n in encoding.action_mask(view).nonzero()[0]]
    ['draw', 'play red-1']
    """

    def __init__(self, edition: str | Rules = "classic") -> None:
        rules = edition if isinstance(edition, Rules) else Rules(edition)
        self.edition = rules.edition
        self._layout = layout_for(rules)
        self.version = self._layout.version
        self.faces = tuple(self._layout.faces)
        self.colors = tuple(self._layout.colors)
        self.actions = self._layout.names

    def observation_space(self) -> spaces.Space[Any]:
        high = np.empty(self._layout.size, np.int8)
        for field in self._layout.fields.values():
            high[field.start : field.stop] = field.high
        return spaces.Box(np.zeros_like(high), high, dtype=np.int8)

    def fields(self, observation: Array) -> dict[str, Array]:
        """The parts of an observation, or of a batch of them, by name. They share its memory."""
        if observation.shape[-1:] != (self._layout.size,):
            raise ValueError(
                f"An observation of {self.edition} has {self._layout.size} numbers,"
                f" but this has the shape {observation.shape}."
            )
        batch = observation.shape[:-1]
        return {
            name: observation[..., field.start : field.stop].reshape(batch + field.shape)
            for name, field in self._layout.fields.items()
        }

    def observe(self, view: View) -> Array:
        """The observation that an environment would give this seat."""
        self._check(view)
        known, observer = Knowledge(view), Observer(plan_for(view.rules, len(view.counts)))
        if not known.count:
            raise ValueError("This view has no events. Pass the round's events to View.from_dict.")
        History(known, observer).catch_up(known)
        return np.frombuffer(observer.observe(known.round, known.seat), np.int8)

    def action_mask(self, view: View) -> Array:
        """1 for each legal action. A seat that is not on turn may always wait."""
        self._check(view)
        mask = np.zeros(len(self.actions), np.int8)
        mask[list(self._legal(view))] = 1
        return mask

    def move(self, view: View, action: SupportsIndex) -> Move | None:
        """The move for a legal action, with the Uno call on a play; `None` to wait."""
        self._check(view)
        number, legal = self._layout.checked(action), self._legal(view)
        if number not in legal:
            raise ValueError(f"Action {number} ({self.actions[number]}) is not legal now.")
        move = legal[number]
        return None if move is None else move.with_uno()

    def action(self, view: View, move: Move | str | None) -> int:
        """The action for a legal move, whatever its marks; for `None`, waiting."""
        self._check(view)
        number = WAIT if move is None else self._number(view, Move.parse(str(move)))
        if number is None or number not in self._legal(view):
            named = "waiting" if move is None else quoted(str(move))
            raise ValueError(f"No legal action stands for {named} now.")
        return number

    def _legal(self, view: View) -> dict[int, Move | None]:
        numbered = ((self._number(view, move), move) for move in view.moves)
        legal: dict[int, Move | None] = {n: move for n, move in numbered if n is not None}
        if view.turn != view.seat:
            legal[WAIT] = None
        return legal

    def _number(self, view: View, move: Move) -> int | None:
        if move.target is None:
            return self._layout.numbers.get(move.marked(None, False))
        if view.seat is None or move.target >= len(view.counts):
            return None
        steps = (move.target - view.seat) * view.direction % len(view.counts)
        return self._layout.numbers.get(aimed(move, steps))

    def _check(self, view: View) -> None:
        check_view(view)
        if view.seat is None:
            raise ValueError("A watcher's view cannot be encoded: it has no seat.")
        if view.rules.edition != self.edition:
            raise ValueError(f"This encoding is for {self.edition}, not {view.rules.edition}.")
        if layout_for(view.rules).key != self._layout.key:
            raise ValueError("These rules need another encoding: use Encoding(view.rules).")

    def __repr__(self) -> str:
        return f"Encoding({self.edition!r})"
