"""A Pac-Man bot that looks three moves ahead, and expects the ghosts to turn at random.

Run it with: parlour judge pacman --bot "python expectimax.py" --rung 3
"""

from parlour import pacman


def worth(state: pacman.State) -> float:
    steps = [state.distance(state.pacman, ghost.at) for ghost in state.ghosts if ghost.dangerous]
    room, hunger = min([6, *steps]), state.pellet_distance
    return state.score + 5000 * (state.lives + state.won) + 5 * room - hunger / 10


def expected(state: pacman.State, move: str, depth: int) -> float:
    """The mean, over the ghosts' replies, of the worth of the next `depth` states."""
    results = [state.after(move, ghosts) for ghosts in state.ghost_moves(move)]
    return sum(worth(result) + best(result, depth - 1) for result in results) / len(results)


def best(state: pacman.State, depth: int) -> float:
    if state.done or depth == 0:
        return depth * worth(state)
    return max(expected(state, move, depth) for move in state.legal())


def choose(state: pacman.State) -> str:
    return max(state.legal(), key=lambda move: expected(state, move, depth=3))


if __name__ == "__main__":
    pacman.serve(choose)
