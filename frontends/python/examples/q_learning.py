"""Learns the way through one maze with a table of Q-values."""

from collections import defaultdict

import gymnasium
import numpy as np
from numpy.typing import NDArray

import parlour.envs

ENV = "Parlour/Maze-v0"
EPISODES, RATE, DISCOUNT, EXPLORATION = 400, 0.5, 0.99, 0.1

grid = parlour.maze.generate(8, 8, seed=1, braid=0.5)
env = gymnasium.make(ENV, maze=grid)
rng = np.random.default_rng(1)
q: defaultdict[bytes, NDArray[np.float64]] = defaultdict(lambda: np.zeros(4))

for episode in range(EPISODES):
    observation, info = env.reset(seed=episode)
    terminated = truncated = False
    while not (terminated or truncated):
        values = q[observation.tobytes()]
        action = rng.integers(4) if rng.random() < EXPLORATION else values.argmax()
        observation, reward, terminated, truncated, info = env.step(action)

        future = 0 if terminated else DISCOUNT * q[observation.tobytes()].max()
        values[action] += RATE * (float(reward) + future - values[action])

[record] = parlour.evaluate(lambda seen: q[seen.tobytes()].argmax(), ENV, [0], maze=grid)
shortest = parlour.maze.distances(grid, (1, 1))[-2, -2]
print(f"It takes {record.steps} steps, and the shortest route takes {shortest}.")
