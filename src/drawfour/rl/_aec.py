"""The PettingZoo environment, where every seat is an agent."""

import random
from typing import Any

from gymnasium import spaces
from numpy import frombuffer, int8
from pettingzoo import AECEnv

from drawfour import Game, Rules, View
from drawfour.engine import quoted, whole_number
from drawfour.engine.fast import NOBODY
from drawfour.rl import _shared as shared
from drawfour.rl._encoding import Array, Encoding
from drawfour.rl._episode import Episode, dealt
from drawfour.rl._plan import plan_for
from drawfour.rl._shared import INT8

_NOT_DEALT = "Call reset() first: no round has been dealt."


class TableEnv(AECEnv[str, Any, Any]):
    """A PettingZoo AEC environment for one round, truncated after `max_steps` actions in all."""

    metadata = {  # noqa: RUF012 - PettingZoo declares it so
        "name": "drawfour_v1",
        "render_modes": shared.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules | None = None,
        players: int = 2,
        *,
        max_steps: int | None = 10_000,
        render_mode: str | None = None,
    ) -> None:
        self.rules, players = shared.checked_table(rules, players)
        self.render_mode = shared.checked_mode(render_mode)
        self.encoding = Encoding(self.rules)
        self._max_steps = shared.checked_limit(max_steps)
        self._plan = plan_for(self.rules, players)

        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.agents = []
        self.agent_selection = self.possible_agents[0]
        actions = len(self.encoding.actions)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self.encoding.observation_space(),
                action_mask=spaces.Box(0, 1, (actions,), int8),
            )
            for agent in self._seats
        }

        self._seeds = random.Random()
        self._seed = 0
        self._episode: Episode | None = None
        self._over = True
        # Events are slow to build, so a logged twin replays the actions only when it is asked for.
        self._taken: list[int] = []
        self._twin: Episode | None = None
        self._replayed = 0

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals as `Game(rules, players, seed=seed)` does. A seed also fixes the later rounds."""
        if seed is None:
            self._seed = self._seeds.getrandbits(128)
        else:
            self._seed = whole_number("seed", seed)
            self._seeds.seed(self._seed)
        self._episode = dealt(self._plan, self._seed)
        self._over = False
        self._taken, self._twin, self._replayed = [], None, 0

        self.agents = agents = self.possible_agents.copy()
        self.agent_selection = agents[self._episode.asked]
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos = {agent: {} for agent in agents}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Array]:
        episode, seat = self._episode, self._seats.get(agent)
        if episode is None:
            raise RuntimeError(_NOT_DEALT)
        if seat is None:
            raise self._no_such(agent)
        return {
            "observation": frombuffer(episode.observe(seat), INT8),
            "action_mask": frombuffer(episode.action_mask(seat), INT8),
        }

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """As in any AEC environment, but by a shorter way while the round is being played."""
        episode = self._episode
        if episode is None or self._over or not observe:
            return super().last(observe)
        observation = {
            "observation": frombuffer(episode.observe(episode.asked), INT8),
            "action_mask": frombuffer(episode.action_mask(episode.asked), INT8),
        }
        return observation, 0.0, False, False, self.infos[self.agent_selection]

    def step(self, action: Any) -> None:
        """Acts for the selected agent. An illegal action is a `ValueError` and changes nothing."""
        episode = self._episode
        if episode is None or self._over:
            if not self.agents:
                raise RuntimeError("Call reset() first: no round is being played.")
            self._was_dead_step(action)
            return
        if type(action) is not int:
            action = self._plan.layout.checked(action)
        if not episode.allows(action):
            episode.refuse(self._plan.layout.checked(action))
        episode.act(action)
        self._taken.append(action)
        if episode.asked == NOBODY:
            self._terminate(episode)
        else:
            self.agent_selection = self.possible_agents[episode.asked]
            if len(self._taken) == self._max_steps:
                self._over = True
                self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def _terminate(self, episode: Episode) -> None:
        self._over = True
        self.rewards = dict(zip(self.agents, episode.rewards(), strict=True))
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {agent: shared.outcome(episode) for agent in self.agents}

    def view(self, agent: str) -> View:
        """All that the agent may know, as a bot is given it."""
        if agent not in self._seats:
            raise self._no_such(agent)
        return self._caught_up().view(self._seats[agent])

    def game(self) -> Game:
        """A copy of the round so far, as its referee sees it."""
        return self._caught_up().copy()

    def _caught_up(self) -> Game:
        if self._episode is None:
            raise RuntimeError(_NOT_DEALT)
        if self._twin is None:
            self._twin = shared.logged(self.rules, len(self._seats), self._seed)
        for action in self._taken[self._replayed :]:
            self._twin.act(action)
        self._replayed = len(self._taken)
        return shared.game_of(self._twin)

    def _no_such(self, agent: str) -> ValueError:
        last = self.possible_agents[-1]
        return ValueError(f"There is no agent {quoted(agent)}: they are player_0 to {last}.")

    def render(self) -> str | None:
        """The table as the selected agent sees it."""
        return shared.rendered(self.view(self.agent_selection), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
