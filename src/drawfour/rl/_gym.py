"""The Gymnasium environment, where one agent plays against bots."""

from collections.abc import Iterable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from drawfour import Game, Move, Rules, View
from drawfour.bots import Bot, make_bot
from drawfour.engine import quoted
from drawfour.engine.fast import NOBODY
from drawfour.rl import _shared as shared
from drawfour.rl._encoding import Array, Encoding
from drawfour.rl._episode import MOST_UNASKED, Episode
from drawfour.rl._shared import INT8

_AGENT = 0


class RoundEnv(gymnasium.Env[Array, Any]):
    """One round in seat 0, against a bot or a list of them, each a level's name or an object.

    An illegal action loses the round, or with `illegal="raise"` is a `ValueError` that changes
    nothing. The round is truncated after `max_steps` of the agent's actions. With `skip_forced`,
    the agent is not asked where it has only one action.
    """

    # Gymnasium asks for a frame rate even of text.
    metadata = {"render_modes": shared.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | None = None,
        opponents: str | Bot | Iterable[str | Bot] = "normal",
        *,
        illegal: str = "lose",
        max_steps: int | None = 1000,
        skip_forced: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._opponents = checked_opponents(opponents)
        self.rules, self._players = shared.checked_table(rules, 1 + len(self._opponents))
        if illegal not in ("lose", "raise"):
            raise ValueError(f"illegal must be lose or raise, not {quoted(illegal)}.")
        self._illegal, self._skip_forced = illegal, skip_forced
        self._max_steps = shared.checked_limit(max_steps)
        self.render_mode = shared.checked_mode(render_mode)
        self.encoding = Encoding(self.rules)
        self.observation_space = self.encoding.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(self.encoding.actions))

        self._bots: list[Bot] = []
        self._episode: Episode | None = None
        self._steps = 0
        self._over = True

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Deals, with a random seat to start, and lets the bots play until the agent is asked."""
        super().reset(seed=seed)
        first, deal, *seeds = self.np_random.integers(2**63, size=self._players + 1).tolist()
        self._bots = [
            make_bot(bot, bot_seed) if isinstance(bot, str) else bot
            for bot, bot_seed in zip(self._opponents, seeds, strict=True)
        ]
        self._episode = shared.logged(self.rules, self._players, deal, first % self._players)
        self._steps = 0
        self._let_bots_play(self._episode)
        return self._report(self._episode, {})

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        episode = self._dealt()
        if self._over:
            raise ResetNeeded("Call reset() first: no round is being played.")
        number = episode.plan.layout.checked(action)
        try:
            if not episode.allows(number):
                episode.refuse(number)
        except ValueError as error:
            if self._illegal == "raise":
                raise
            self._over = True
            observation, info = self._report(episode, {"illegal_action": str(error)})
            return observation, -1.0, True, False, info
        if episode.asked != NOBODY:
            episode.act(number)
        self._let_bots_play(episode)
        self._steps += 1
        ended = episode.is_over()
        self._over = episode.asked == NOBODY or self._steps == self._max_steps
        reward = episode.rewards()[_AGENT] if ended else 0.0
        observation, info = self._report(episode, shared.outcome(episode) if ended else {})
        return observation, reward, ended, self._over and not ended, info

    def _let_bots_play(self, episode: Episode) -> None:
        # Should a bot fail, the round cannot go on.
        self._over = True
        game = shared.game_of(episode)
        for _ in range(MOST_UNASKED):
            if episode.asked == NOBODY:
                break
            if episode.asked != _AGENT:
                move = self._bots[episode.asked - 1].choose(game.view(episode.asked))
                episode.take(None if move is None else Move.parse(str(move)))
            elif self._skip_forced and episode.forced() != NOBODY:
                episode.act(episode.forced())
            else:
                break
        else:
            episode.cut_off()
        self._over = False

    def _report(self, episode: Episode, info: dict[str, Any]) -> tuple[Array, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info["action_mask"] = np.frombuffer(episode.action_mask(_AGENT), INT8)
        return np.frombuffer(episode.observe(_AGENT), INT8), info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action, as sb3-contrib asks for it."""
        return np.frombuffer(self._dealt().action_mask(_AGENT), np.bool_)

    def view(self) -> View:
        """All that the agent may know, as a bot is given it."""
        return shared.game_of(self._dealt()).view(_AGENT)

    def game(self) -> Game:
        """A copy of the round so far, as its referee sees it."""
        return shared.game_of(self._dealt()).copy()

    def render(self) -> Any:
        """The table as the agent sees it."""
        return shared.rendered(self.view(), self.render_mode)

    def _dealt(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("Call reset() first: no round has been dealt.")
        return self._episode


def checked_opponents(opponents: str | Bot | Iterable[str | Bot]) -> list[str | Bot]:
    several = isinstance(opponents, Iterable) and not isinstance(opponents, str)
    listed: list[Any] = list(opponents) if several else [opponents]  # type: ignore[arg-type]
    for bot in listed:
        if isinstance(bot, str):
            make_bot(bot)
        elif isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
            raise TypeError(
                f"An opponent is a level's name or an object with choose(view), not {quoted(bot)}."
            )
    return listed
