"""A trained policy as a bot."""

from collections.abc import Callable
from typing import SupportsIndex

from drawfour import Move, Rules, View
from drawfour.rl._encoding import Array, Encoding


class PolicyBot:
    """A bot that asks `policy(observation, action_mask)` for an action.

    The encoding has no action for calling Uno or catching, so it does both whenever it can.
    """

    def __init__(
        self, policy: Callable[[Array, Array], SupportsIndex], edition: str | Rules = "classic"
    ) -> None:
        self._policy = policy
        self._encoding = Encoding(edition)

    def choose(self, view: View) -> Move | None:
        """A move for the view's seat; out of turn, `None` to do nothing."""
        for move in view.moves:
            if move.action in ("uno", "catch"):
                return move
        if not view.moves:
            return None
        encoding = self._encoding
        return encoding.move(view, self._policy(encoding.observe(view), encoding.action_mask(view)))
