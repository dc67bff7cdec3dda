"""Trains the PPO example from three seeds, and draws how its score grows.

It needs Stable-Baselines3 and Matplotlib. Run it with: python learning_curve.py
"""

import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from matplotlib import pyplot

import parlour

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "frontends/python/examples"))
import ppo  # noqa: E402

# A round of the example's training is 8,192 steps.
STOPS = [8192 * rounds for rounds in (0, 2, 5, 10, 20, 40, 80, 120, 160, 200, 245)]
TEST_SEEDS = range(1_000_000, 1_000_100)


def test(policy: Any, **options: Any) -> tuple[float, int]:
    """The mean score, and the levels cleared."""
    records = parlour.evaluate(policy, ppo.ENV, TEST_SEEDS, **options)
    return float(np.mean([it.score for it in records])), sum(it.solved for it in records)


def train(seed: int) -> list[tuple[float, int]]:
    model, results, seconds = ppo.make_model(seed), [], 0.0

    def policy(seen: Any) -> Any:
        return model.predict(seen, deterministic=True)[0]

    for stop in STOPS:
        start = time.process_time()
        model.learn(stop - model.num_timesteps, reset_num_timesteps=False)
        seconds += time.process_time() - start
        results.append(test(policy))

    unseen = test(policy, level="generated")
    print(f"Seed {seed}: {seconds:.0f} s, {results[-1]}, on new levels {unseen}", flush=True)
    return results


def draw(scores: Any, random_score: float) -> None:
    figure, axes = pyplot.subplots(figsize=(7.2, 3.4), dpi=110, layout="constrained")
    millions = np.array(STOPS) / 1e6
    axes.fill_between(millions, scores.min(axis=0), scores.max(axis=0), alpha=0.2, linewidth=0)
    axes.plot(millions, scores.mean(axis=0), marker=".", label="PPO: mean and range of three runs")
    axes.axhline(random_score, color="grey", linestyle="--", label="Random moves")

    axes.set(xlabel="Millions of steps of training", ylabel="Mean score in 100 unseen games")
    axes.set(xlim=(0, None), ylim=(0, None))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="center right")
    figure.savefig(ROOT / "docs/images/learning-curve.png")


if __name__ == "__main__":
    torch.set_num_threads(1)
    rng = np.random.default_rng(1)
    random = test(lambda seen: rng.choice(np.flatnonzero(seen[:4])))
    print("Random:", random)
    draw(np.array([train(seed) for seed in (1, 2, 3)])[:, :, 0], random[0])
