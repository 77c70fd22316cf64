"""Trains a policy for Classic with MaskablePPO, and makes a bot of it.

pip install ".[rl]" sb3-contrib
cd examples
python train_ppo.py
drawfour simulate --bots train_ppo:Trained,random --rounds 10000
"""

import sys
from functools import cache
from typing import Any

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv, VecMonitor

from drawfour.rl import PolicyBot

MODEL = "drawfour-ppo.zip"

# More threads only slow so small a network.
torch.set_num_threads(1)


def scaled(observation: NDArray[np.int8]) -> NDArray[np.float32]:
    """Counts run to 112, which would drown the ones and zeros."""
    roots: NDArray[np.float32] = np.sqrt(observation / 2, dtype=np.float32)
    return roots.clip(max=2)


class Games(VecEnv):
    """Our batch, as Stable-Baselines3 wants it. The step that deals anew opens its episodes."""

    def __init__(self, count: int) -> None:
        self.games = gymnasium.make_vec(
            "drawfour/Round-v1", count, opponents="random", skip_forced=True
        )
        space = gymnasium.spaces.Box(0, 2, self.games.single_observation_space.shape)
        super().__init__(count, space, self.games.single_action_space)

    def reset(self) -> NDArray[np.float32]:
        return scaled(self.games.reset(seed=0)[0])

    def step_async(self, actions: NDArray[Any]) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[Any, Any, Any, list[dict[str, Any]]]:
        observations, rewards, ended, cut_off, _ = self.games.step(self.actions)
        return scaled(observations), rewards, ended | cut_off, [{} for _ in rewards]

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> Any:
        return getattr(self.games, method_name)(*args, **kwargs)

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.games, attr_name)] * self.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self.games, attr_name, value)

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        self.games.close()


def train(steps: int) -> None:
    model = MaskablePPO(
        "MlpPolicy",
        VecMonitor(Games(64)),
        n_steps=64,
        batch_size=512,
        n_epochs=3,
        gamma=1.0,
        gae_lambda=0.9,
        learning_rate=lambda left: 0.002 * left,
        seed=0,
        device="cpu",
        verbose=1,
    )
    model.learn(steps, log_interval=20).save(MODEL)


@cache
def saved_model() -> MaskablePPO:
    return MaskablePPO.load(MODEL, device="cpu")


def policy(observation: NDArray[np.int8], mask: NDArray[np.int8]) -> int:
    action, _ = saved_model().predict(scaled(observation), action_masks=mask, deterministic=True)
    return int(action)


class Trained(PolicyBot):
    def __init__(self) -> None:
        super().__init__(policy, "classic")


if __name__ == "__main__":
    train(int(sys.argv[1]) if len(sys.argv) > 1 else 600_000)
