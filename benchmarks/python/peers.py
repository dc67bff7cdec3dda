"""Measures the Python package against its peers, on one core.

Run it with: python peers.py [NAME...]
"""

import os
import sys
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

import parlour.envs
from parlour import maze, pacman
from turns import Work, in_turn, rate

BATCH = 1024
rng = np.random.default_rng(1)


def random_steps(env: gymnasium.Env[Any, Any], choices: int, steps: int) -> Work:
    env.reset(seed=1)

    def work() -> int:
        for action in rng.integers(choices, size=steps).tolist():
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return steps

    return work


def single() -> tuple[Work, Work]:
    ours = gymnasium.make("Parlour/Pacman-v0")
    theirs = gymnasium.make("minigrid:MiniGrid-Empty-8x8-v0")
    return random_steps(ours, 4, 200_000), random_steps(theirs, 3, 2000)


def vector() -> tuple[Work, Work]:
    import jax
    import jumanji
    from jumanji.wrappers import AutoResetWrapper

    envs = gymnasium.make_vec("Parlour/Pacman-v0", BATCH)
    envs.reset(seed=1)

    def ours() -> int:
        for actions in rng.integers(4, size=(1000, BATCH)):
            envs.step(actions)
        return 1000 * BATCH

    peer = AutoResetWrapper(jumanji.make("PacMan-v1"))
    step = jax.jit(jax.vmap(peer.step))
    state, _ = jax.jit(jax.vmap(peer.reset))(jax.random.split(jax.random.PRNGKey(1), BATCH))

    def theirs() -> int:
        nonlocal state
        for actions in rng.integers(4, size=(40, BATCH), dtype=np.int32):
            state, result = step(state, actions)
            jax.block_until_ready(result)
        return 40 * BATCH

    return ours, theirs


def after() -> tuple[Work, Work]:
    from ale_py import ALEInterface, LoggerMode, roms

    # The games are chosen beforehand, so that only `after` is timed.
    first, games = pacman.State("front-parlour", seed=1), []
    for _ in range(1000):
        state, moves = first, []
        while not state.done:
            moves.append(state.legal()[rng.integers(len(state.legal()))])
            state = state.after(moves[-1])
        games.append(moves)

    def ours() -> int:
        for moves in games:
            state = first
            for move in moves:
                state = state.after(move)
        return sum(map(len, games))

    ALEInterface.setLoggerMode(LoggerMode.Error)
    ale = ALEInterface()
    # A step of ALE's Gymnasium environments is four frames.
    ale.setInt("frame_skip", 4)
    ale.loadROM(roms.get_rom_path("ms_pacman"))
    actions = ale.getMinimalActionSet()

    def theirs() -> int:
        for number in rng.integers(len(actions), size=400).tolist():
            ale.cloneState()
            ale.act(actions[number])
            if ale.game_over():
                ale.reset_game()
        return 400

    return ours, theirs


def generate() -> tuple[Work, Work]:
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

    def ours() -> int:
        for seed in range(1000):
            maze.generate(100, 100, seed=seed)
        return 1000

    def theirs() -> int:
        for _ in range(2):
            BacktrackingGenerator(100, 100).generate()
        return 2

    return ours, theirs


def solve() -> tuple[Work, Work]:
    import pyastar2d

    start, goal = (1, 1), (1999, 1999)
    grids = list(maze.generate(1000, 1000, seed=1, count=5))
    weights = [np.where(grid, np.inf, 1).astype(np.float32) for grid in grids]
    for grid, costs in zip(grids, weights, strict=True):
        route = maze.solve(grid, start, goal)
        assert np.array_equal(route, pyastar2d.astar_path(costs, start, goal))  # type: ignore[arg-type]

    def ours() -> int:
        return len([maze.solve(grid, start, goal) for grid in grids])

    def theirs() -> int:
        return len([pyastar2d.astar_path(costs, start, goal) for costs in weights])

    return ours, theirs


ROWS: list[Callable[[], tuple[Work, Work]]] = [single, vector, after, generate, solve]


def measure(ours: Work, theirs: Work) -> str:
    found = in_turn(lambda: rate(ours), lambda: rate(theirs))
    return f"{found.ours:>14,.1f} {found.theirs:>12,.1f} a second, {found.ratio:7.1f} times"


if __name__ == "__main__":
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print(f"Parlour {parlour.__version__}, and then its peer")
    for row in ROWS:
        if row.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            print(f"{row.__name__:<9}{measure(*row())}", flush=True)
