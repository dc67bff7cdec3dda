"""Trains Pac-Man with PPO, and scores the agent on seeds that it has not seen.

Run it with: python ppo.py [STEPS]
"""

import sys
from collections.abc import Callable
from statistics import mean
from typing import Any

import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecNormalize

import parlour
from parlour.envs.sb3 import VecEnv

ENV = "Parlour/Pacman-v0"
DISCOUNT = 0.95


def make_model(seed: int) -> PPO:
    # Being caught loses no points, so the agent is told that a life is worth 100 of them.
    envs = VecNormalize(VecEnv(ENV, 64, life_cost=100), norm_obs=False, gamma=DISCOUNT)
    sizes: dict[str, Any] = {"n_steps": 128, "batch_size": 1024, "n_epochs": 4}
    return PPO(
        "MlpPolicy", envs, learning_rate=1e-3, gamma=DISCOUNT, ent_coef=0.01, seed=seed, **sizes
    )


def report(name: str, policy: Callable[[Any], Any]) -> None:
    records = parlour.evaluate(policy, ENV, seeds=range(1_000_000, 1_000_100))
    score, wins = mean(it.score for it in records), sum(it.solved for it in records)
    print(f"{name}: mean score {score:.0f}, and {wins} of {len(records)} levels cleared")


if __name__ == "__main__":
    # So small a network is faster on one thread.
    torch.set_num_threads(1)
    rng = np.random.default_rng(1)
    # The first four features say which ways are open.
    report("Random", lambda seen: rng.choice(np.flatnonzero(seen[:4])))

    model = make_model(seed=1).learn(int(sys.argv[1]) if len(sys.argv) > 1 else 2_000_000)
    model.save("pacman-ppo")
    report("PPO", lambda seen: model.predict(seen, deterministic=True)[0])
