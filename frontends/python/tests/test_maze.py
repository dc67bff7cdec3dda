import copy
import pickle
from collections import deque
from pathlib import Path
from typing import get_args

import numpy as np
import pytest

from parlour import maze


def plain_distances(grid, start):
    steps, pending = np.full(grid.shape, -1), deque([start])
    steps[start] = 0
    while pending:
        row, column = pending.popleft()
        for near in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            is_inside = 0 <= near[0] < grid.shape[0] and 0 <= near[1] < grid.shape[1]
            if is_inside and not grid[near] and steps[near] < 0:
                steps[near] = steps[row, column] + 1
                pending.append(near)
    return steps


@pytest.mark.parametrize("algorithm", get_args(maze.Algorithm))
def test_a_seed_gives_the_commands_maze(algorithm, parlour_command):
    text = parlour_command("maze", "generate", "--size=37x6", "--seed=3", "--algorithm", algorithm)
    expected = [[tile == "@" for tile in row] for row in text.splitlines()]
    assert maze.generate(37, 6, seed=3, algorithm=algorithm).tolist() == expected


def test_doors_open_two_tiles_of_the_border():
    shut, open_ = (maze.generate(6, 4, seed=1, doors=doors) for doors in (False, True))
    assert np.argwhere(shut != open_).tolist() == [[0, 1], [8, 11]]


def test_count_stacks_the_mazes_of_the_following_seeds():
    stack = maze.generate(4, 3, seed=7, count=3)
    assert stack.shape == (3, 7, 9) and stack.dtype == bool
    assert np.array_equal(stack[2], maze.generate(4, 3, seed=9))
    assert not np.array_equal(maze.generate(20, 20), maze.generate(20, 20))


@pytest.mark.parametrize("seed", range(30))
def test_routes_and_distances_agree_with_a_plain_search(seed):
    rng = np.random.default_rng(seed)
    grid = rng.random(rng.integers(1, 80, 2)) < 0.3
    start, goal = (tuple(rng.integers(grid.shape)) for _ in range(2))
    grid[start] = grid[goal] = False

    expected = plain_distances(grid, start)
    assert np.array_equal(maze.distances(grid, start), expected)
    route = maze.solve(grid, start, goal)
    if expected[goal] < 0:
        assert route is None
    else:
        assert (tuple(route[0]), tuple(route[-1])) == (start, goal)
        assert expected[tuple(route.T)].tolist() == list(range(len(route)))
        assert (abs(np.diff(route, axis=0)).sum(axis=1) == 1).all()


def test_any_array_like_is_a_maze():
    grid = np.asarray(maze.generate(20, 5, seed=1))
    padded = np.zeros((22, 82), bool)
    padded[::2, ::2] = grid
    likes = [
        grid.tolist(),
        grid.astype(">i2"),
        grid.astype(float),
        np.asfortranarray(grid),
        padded[::2, ::2],
        (grid * np.uint8(255)).view(bool),
    ]
    for like in likes:
        assert np.array_equal(maze.solve(like, [1, 1], np.array([9, 39])), maze.solve(grid))


def test_diagonal_steps_and_several_goals():
    room = np.zeros((5, 5))
    assert maze.solve(room, (0, 0), (4, 4), diagonal=True).tolist() == [[i, i] for i in range(5)]
    assert maze.solve(room, (0, 0), [(4, 4), (0, 2)])[-1].tolist() == [0, 2]


@pytest.mark.parametrize("name", ["m.txt", "m.png", "m.pbm"])
def test_a_written_maze_reads_back(name):
    grid = maze.generate(9, 6, seed=2)
    maze.write(grid, Path(name))
    assert np.array_equal(maze.read(name), grid)


def test_a_files_ends_are_used_until_the_maze_is_turned():
    Path("m.txt").write_text("#######\n#G   S#\n#     #\n#######\n")
    grid = maze.read("m.txt")
    for same in grid.copy(), copy.copy(grid), copy.deepcopy(grid), pickle.loads(pickle.dumps(grid)):
        assert maze.solve(same)[[0, -1]].tolist() == [[1, 5], [1, 1]]
    moved = grid.T, grid[::-1].copy(), grid[1:], grid[[3, 2, 1, 0]], np.roll(grid, 1, axis=0)
    assert {it.start for it in moved} == {None}

    maze.write(grid, "m.svg", route=maze.solve(grid))
    assert "<svg" in Path("m.svg").read_text()


def test_a_maze_draws_itself_but_a_sum_is_a_number():
    grid = maze.generate(5, 5, seed=1)
    assert grid._repr_png_().startswith(b"\x89PNG") and grid[0]._repr_png_() is None
    assert type(grid.sum()) is np.int64 and type(~grid) is np.ndarray


GRID = maze.generate(3, 3, seed=1)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: maze.generate(0, 5), ValueError, "0x5"),
        (lambda: maze.solve(GRID, (1, 1), np.empty((0, 2), int)), ValueError, "goals is empty"),
        (lambda: maze.write(GRID, "m.jpg"), ValueError, "try .txt"),
        (lambda: maze.generate(-1, 5), ValueError, "width is -1"),
        (lambda: maze.generate(2**62, 2**62), ValueError, "cells"),
        (lambda: maze.generate(2.5, 5), TypeError, "width must be a whole number"),
        (lambda: maze.generate(5, 5, seed=2**64), ValueError, "seed"),
        (lambda: maze.generate(5, 5, algorithm="magic"), ValueError, "wilson"),
        (lambda: maze.generate(5, 5, braid=float("nan")), ValueError, "from 0 to 1"),
        (lambda: maze.generate(5, 5, count=0), ValueError, "count"),
        (
            lambda: maze.solve(GRID, (0, 1), (1, 1)),
            ValueError,
            r"start is \(0, 1\), which is a wall",
        ),
        (lambda: maze.solve(GRID, (1, 1), (-1, 1)), ValueError, "outside the 7 rows"),
        (lambda: maze.solve(GRID, 1, (1, 1)), TypeError, "start must be a pair"),
        (lambda: maze.solve([0, 1]), ValueError, "two dimensions"),
        (lambda: maze.solve([[0, 1], [0]]), ValueError, "same length"),
        (lambda: maze.solve([[]]), ValueError, "empty"),
        (lambda: maze.solve([[1]]), ValueError, "all wall"),
        (lambda: maze.solve([[0, 255]]), ValueError, "holds 255"),
        (lambda: maze.solve("m.txt"), TypeError, "maze.read"),
        (lambda: maze.read("missing.txt"), FileNotFoundError, "missing.txt"),
        (lambda: maze.write(GRID, "m.doc"), ValueError, ".doc"),
        (lambda: maze.write(GRID, "missing/m.txt"), OSError, "missing"),
        (lambda: maze.write(GRID, "m.txt", route=[(0, 0)]), ValueError, "wall"),
    ],
)
def test_bad_input_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()
    assert not list(Path().iterdir())
