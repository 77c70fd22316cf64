"""Trains a policy for Classic with MaskablePPO, and makes a bot of it.

pip install ".[rl]" sb3-contrib
cd examples
python train_ppo.py
drawfour simulate --bots train_ppo:Trained,random --rounds 10000
"""

import sys
from functools import cache

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv, VecMonitor

from drawfour.rl import PolicyBot

MODEL = "drawfour-ppo.zip"

# More threads only slow so small a network.
torch.set_num_threads(1)


def scaled(observation):
    """Counts run to 112, which would drown the ones and zeros."""
    return np.sqrt(observation / 2, dtype=np.float32).clip(max=2)


class Games(VecEnv):
    """Our batch, as Stable-Baselines3 wants it. The step that deals anew opens its episodes."""

    def __init__(self, count):
        self.games = gymnasium.make_vec(
            "drawfour/Round-v1", count, opponents="random", skip_forced=True
        )
        space = gymnasium.spaces.Box(0, 2, self.games.single_observation_space.shape)
        super().__init__(count, space, self.games.single_action_space)

    def reset(self):
        return scaled(self.games.reset(seed=0)[0])

    def step_async(self, actions):
        self.actions = actions

    def step_wait(self):
        observations, rewards, ended, cut_off, _ = self.games.step(self.actions)
        return scaled(observations), rewards, ended | cut_off, [{} for _ in rewards]

    def env_method(self, name, *arguments, indices=None):
        return getattr(self.games, name)(*arguments)

    def get_attr(self, name, indices=None):
        return [getattr(self.games, name)] * self.num_envs

    def env_is_wrapped(self, wrapper, indices=None):
        return [False] * self.num_envs

    close = set_attr = None


def train(steps):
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
def saved_model():
    return MaskablePPO.load(MODEL, device="cpu")


def policy(observation, mask):
    return saved_model().predict(scaled(observation), action_masks=mask, deterministic=True)[0]


class Trained(PolicyBot):
    def __init__(self):
        super().__init__(policy, "classic")


if __name__ == "__main__":
    train(int(sys.argv[1]) if len(sys.argv) > 1 else 600_000)
