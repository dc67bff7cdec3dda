"""Counts the games that better and better algorithms win on each rung of Pac-Man's ladder.

Run it with: python ladder.py
"""

import json
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from parlour.pacman import State

sys.path.append(str(Path(__file__).resolve().parents[2] / "frontends/python/examples"))
import expectimax

RUNGS = range(1, 7)
SEEDS = range(1, 101)
STEPS = {"up": (-1, 0), "left": (0, -1), "down": (1, 0), "right": (0, 1)}
BACK = {"up": "down", "left": "right", "down": "up", "right": "left"}


def cell_after(state: State, move: str) -> tuple[int, int]:
    (row, column), (down, right), (rows, columns) = state.pacman, STEPS[move], state.walls.shape
    return (row + down) % rows, (column + right) % columns


def to_food(state: State, move: str) -> float:
    cell = cell_after(state, move)
    return min(state.distance(cell, pellet) for pellet in state.pellets)


def nearest_pellet(state: State) -> str:
    """It pays the ghosts no heed."""
    return min(state.legal(), key=partial(to_food, state))


def keep_away(state: State) -> str:
    """It goes to the nearest pellet, but first tries to stay four steps from every ghost."""

    def room(move: str) -> float:
        cell = cell_after(state, move)
        return min([4, *(state.distance(cell, it.at) for it in state.ghosts if it.dangerous)])

    return min(state.legal(), key=lambda move: (-room(move), to_food(state, move)))


def survives(state: State, lives: int, depth: int) -> bool:
    """Whether some run of `depth` moves that never turns back keeps him alive."""
    if state.lives < lives or state.won or depth == 0:
        return state.lives >= lives
    onward = [move for move in state.legal() if move != BACK[state.heading]] or state.legal()
    return any(survives(state.after(move), lives, depth - 1) for move in onward)


def foresee(state: State) -> str:
    """It goes to the nearest pellet by a way on which the ghosts' own rules cannot trap it."""
    moves = sorted(state.legal(), key=partial(to_food, state))
    safe = (move for move in moves if survives(state.after(move), state.lives, depth=30))
    return next(safe, moves[0])


def wins(policy: Callable[[State], str], rung: int, seed: int) -> bool:
    state = State(rung=rung, seed=seed)
    while not state.done:
        # As under the judge, the policy must not know the game's seed.
        state = state.after(policy(state.reseed(0)))
    return state.won


def built_in_wins(name: str, rung: int) -> int:
    words = ["judge", "pacman", "--bot", name, "--rung", str(rung), "--json"]
    done = subprocess.run(
        [sys.executable, "-m", "parlour", *words], capture_output=True, check=False
    )
    return sum(json.loads(line)["verdict"] == "solved" for line in done.stdout.splitlines())


if __name__ == "__main__":
    for name in ("random", "best"):
        print(f"{name:<15}", *(f"{built_in_wins(name, rung):>4}" for rung in RUNGS), flush=True)

    policies = {
        "nearest pellet": nearest_pellet,
        "keep away": keep_away,
        "expectimax": expectimax.choose,
        "foresee": foresee,
    }
    with ProcessPoolExecutor() as pool:
        for name, policy in policies.items():
            counts = [sum(pool.map(partial(wins, policy, rung), SEEDS)) for rung in RUNGS]
            print(f"{name:<15}", *(f"{count:>4}" for count in counts), flush=True)
