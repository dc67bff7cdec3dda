"""Trains Pac-Man with PPO, and scores the agent on seeds that it has not seen.

Run it with: python ppo.py [STEPS]
"""

import sys
from statistics import mean

from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecNormalize

import parlour
from parlour.envs.sb3 import VecEnv

ENV = "Parlour/Pacman-v0"


def make_model(seed: int) -> PPO:
    # Being caught loses no points, so the agent is told that a life is worth 500 of them.
    envs = VecNormalize(VecEnv(ENV, 64, life_cost=500), norm_obs=False)
    return PPO("MlpPolicy", envs, n_steps=128, batch_size=1024, n_epochs=4, learning_rate=1e-3, ent_coef=0.01, seed=seed)


def play(model: PPO, games: int = 100) -> list[parlour.Record]:
    seeds = range(1_000_000, 1_000_000 + games)
    return parlour.evaluate(lambda seen: model.predict(seen, deterministic=True)[0], ENV, seeds)


if __name__ == "__main__":
    steps = int(sys.argv[1]) if len(sys.argv) > 1 else 2_000_000
    model = make_model(seed=1).learn(steps)
    model.save("pacman-ppo")

    records = play(model)
    print(f"Mean score {mean(record.score for record in records):.0f}")
    print(f"Cleared {sum(record.solved for record in records)} of {len(records)}")
