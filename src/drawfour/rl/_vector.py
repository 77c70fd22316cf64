"""The Gymnasium vector environment."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from gymnasium import Env, vector
from gymnasium.error import ResetNeeded
from gymnasium.utils.seeding import np_random
from gymnasium.wrappers import TimeLimit
from numpy.typing import NDArray

from drawfour import Rules
from drawfour.bots.fast import Lineup, policy_for
from drawfour.engine import seeded, whole_number
from drawfour.rl._batch import Batch, Lane
from drawfour.rl._encoding import Array
from drawfour.rl._gym import RoundEnv, checked_opponents
from drawfour.rl._plan import plan_for

_FAST_LEVELS = ("random", "easy", "normal", "hard")
_ROUNDS_AHEAD = 32


def make_vector(num_envs: int = 1, **arguments: Any) -> vector.VectorEnv[Any, Any, Any]:
    """What `gymnasium.make_vec` calls. Opponents that need views are played one game at a time."""
    num_envs = whole_number("num_envs", num_envs, 1)
    if (limit := arguments.get("max_episode_steps")) is not None:
        whole_number("max_episode_steps", limit, 1)
    opponents = arguments.get("opponents", "normal")
    if opponents is not None:
        arguments["opponents"] = opponents = checked_opponents(opponents)
        if arguments.get("render_mode") or not all(bot in _FAST_LEVELS for bot in opponents):
            return _OneByOne([partial(_single, **arguments)] * num_envs)
    return RoundVectorEnv(num_envs, **arguments)


def _single(max_episode_steps: int | None = None, **arguments: Any) -> Env[Any, Any]:
    env = RoundEnv(**arguments)
    return env if max_episode_steps is None else TimeLimit(env, max_episode_steps)


class _OneByOne(vector.SyncVectorEnv):
    def action_masks(self) -> NDArray[np.bool_]:
        return np.stack(self.call("action_masks"))


class _Dice:
    """One game's generator, as its `RoundEnv` would have it."""

    def __init__(self, seed: int | None, players: int) -> None:
        self.generator, self.seed = np_random(seed)
        self._count = _ROUNDS_AHEAD * (players + 1)

    def __call__(self) -> list[int]:
        seeds: list[int] = self.generator.integers(2**63, size=self._count)[::-1].tolist()
        return seeds


class RoundVectorEnv(vector.VectorEnv[Array, Any, NDArray[Any]]):
    """Gives what that many `RoundEnv`s give. With `opponents=None`, the agent plays every seat."""

    def __init__(
        self,
        num_envs: int,
        rules: Rules | None = None,
        opponents: Sequence[str] | None = ("normal",),
        *,
        players: int | None = None,
        illegal: str = "lose",
        max_steps: int | None = 1000,
        max_episode_steps: int | None = None,
        skip_forced: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if opponents is None and render_mode is not None:
            raise ValueError("Self-play cannot be rendered: give opponents, or no render_mode.")
        if opponents is not None and players not in (None, len(opponents) + 1):
            raise ValueError("players is for self-play, with opponents=None.")
        seats = 2 if players is None else whole_number("players", players, 2, 10)
        rivals = ["random"] * (seats - 1) if opponents is None else opponents
        one = RoundEnv(rules, rivals, illegal=illegal, max_steps=max_steps)
        self.num_envs, self.rules, self.encoding = num_envs, one.rules, one.encoding
        self.single_observation_space = one.observation_space
        self.single_action_space = one.action_space
        self.observation_space = vector.utils.batch_space(one.observation_space, num_envs)
        self.action_space = vector.utils.batch_space(one.action_space, num_envs)
        # Gymnasium 1.0 has no other mode, and no name for this one.
        modes = getattr(vector, "AutoresetMode", None)
        self.metadata = {"autoreset_mode": modes.NEXT_STEP} if modes else {}

        self._plan = plan_for(self.rules, len(rivals) + 1)
        self._levels = None if opponents is None else ["random", *opponents]
        self._raises, self._skip = illegal == "raise", skip_forced
        self._limits = max_steps or 0, max_episode_steps or 0
        self._dice = [_Dice(None, self._plan.players) for _ in range(num_envs)]
        self._batch: Batch | None = None

    @property
    def np_random_seed(self) -> tuple[int, ...]:  # type: ignore[override]
        return tuple(dice.seed for dice in self._dice)

    @property  # type: ignore[misc]
    def np_random(self) -> tuple[np.random.Generator, ...]:  # type: ignore[override]
        return tuple(dice.generator for dice in self._dice)

    def __getstate__(self) -> dict[str, Any]:
        """Compiled objects do not pickle, so each round is played again from its seeds."""
        rounds = self._batch and [(lane.seeds, lane.taken) for lane in self._batch.lanes]
        return self.__dict__ | {"_batch": rounds}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if rounds := state["_batch"]:
            batch = self._deal([list(seeds) for seeds, _ in rounds])
            for game, (_, taken) in enumerate(rounds):
                for action in taken:
                    batch.take(game, action)
                batch.show(game)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """With one seed, game n goes by `seed + n`."""
        if options:
            raise ValueError("reset takes no options: all the games are dealt anew.")
        games = range(self.num_envs)
        seeds = (
            seed
            if isinstance(seed, Sequence)
            else [seed if seed is None else seed + n for n in games]
        )
        if len(seeds) != self.num_envs:
            raise ValueError(f"seed must be one number, or {self.num_envs} of them.")
        ahead: list[list[int]] = [[] for _ in games]
        for game, own in enumerate(seeds):
            if own is not None:
                self._dice[game] = _Dice(own, self._plan.players)
            elif self._batch is not None:
                ahead[game] = self._batch.lanes[game].seeds[: -1 - self._plan.players]
        batch = self._deal(ahead)
        for game in games:
            batch.show(game)
        return self._rows(batch.observations), self._info(batch)

    def _deal(self, ahead: list[list[int]]) -> Batch:
        lanes = [
            Lane(self._plan, self._lineup(), seeds, dice, self._skip)
            for seeds, dice in zip(ahead, self._dice, strict=True)
        ]
        self._batch = Batch(self._plan, lanes, *self._limits)
        return self._batch

    def _lineup(self) -> Lineup | None:
        if self._levels is None:
            return None
        policies = [policy_for(n, seeded(0), self.rules, len(self._levels)) for n in self._levels]
        return Lineup(self._plan.box, policies)

    def step(
        self, actions: Any
    ) -> tuple[Array, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """A game that has ended is dealt anew by the next step, which ignores its action."""
        batch, games = self._started(), self.num_envs
        chosen = self._checked(actions)
        if self._raises:
            for game in (n for n in range(games) if not batch.allows(n, chosen[n])):
                raise ValueError(f"In game {game}: {self._refusal(game, chosen[game])}")
        batch.step(chosen)
        rewards, ended, cut_off = np.zeros(games), np.zeros(games, bool), np.zeros(games, bool)
        info = self._info(batch)
        cut_off[batch.truncated] = True
        if done := batch.finished:
            outcomes = np.array(batch.outcomes).reshape(len(done), -1)
            by_seat = np.array(batch.rewards).reshape(len(done), -1)
            rewards[done], ended[done] = by_seat[range(len(done)), outcomes[:, 0]], True
            self._tell(info, done, round_winner=outcomes[:, 1], scores=outcomes[:, 2:])
            if self._levels is None:
                self._tell(info, done, rewards=by_seat)
        if lost := batch.illegal:
            rewards[lost], ended[lost] = -1.0, True
            causes = [self._refusal(game, chosen[game]) for game in lost]
            self._tell(info, lost, illegal_action=np.array(causes, object))
        return self._rows(batch.observations), rewards, ended, cut_off, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action, with a row for each game."""
        return self._rows(self._started().masks).view(bool)

    def _checked(self, actions: Any) -> list[int]:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,):
            raise ValueError(f"step needs {self.num_envs} actions, not the shape {given.shape}.")
        for extreme in given.min(), given.max():
            self._plan.layout.checked(extreme)
        listed: list[int] = given.tolist()
        return listed

    def _refusal(self, game: int, action: int) -> str:
        try:
            self._started().lanes[game].episode.refuse(action)
        except ValueError as error:
            return str(error)

    def _started(self) -> Batch:
        if self._batch is None:
            raise ResetNeeded("Call reset() first: no round has been dealt.")
        return self._batch

    def _rows(self, data: bytearray) -> Array:
        return np.frombuffer(data, np.int8).reshape(self.num_envs, -1).copy()

    def _info(self, batch: Batch) -> dict[str, Any]:
        everyone = np.ones(self.num_envs, bool)
        info = {"action_mask": self._rows(batch.masks), "_action_mask": everyone}
        if self._levels is None:
            info |= {"seat": self._rows(batch.seats)[:, 0], "_seat": everyone}
        return info

    def _tell(self, info: dict[str, Any], games: list[int], **parts: NDArray[Any]) -> None:
        """As Gymnasium does: a row for every game, and under `_key` which rows count."""
        for key, rows in parts.items():
            info[key] = np.zeros((self.num_envs, *rows.shape[1:]), rows.dtype)
            info[f"_{key}"] = np.zeros(self.num_envs, bool)
            info[key][games], info[f"_{key}"][games] = rows, True
