"""The sliding puzzle.

A board is a two-dimensional array of tile numbers, in which 0 is the blank. Moves are a string of
U, L, D and R, and each is the way that a tile goes.
"""

from collections.abc import Iterable
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from parlour import _native
from parlour._common import Drawable, as_array, one_or_many

__all__ = ["Board", "play", "scramble", "solve", "solve_many"]


class Board(Drawable):
    """An array of tiles, which a notebook shows as a picture."""

    def _repr_png_(self) -> bytes | None:
        try:
            return _native.board_png(_tiles(self))
        except (TypeError, ValueError):
            # It is a part of a board, or a stack of them.
            return None


def scramble(
    width: int = 4,
    height: int | None = None,
    *,
    seed: int | None = None,
    shuffle: Literal["classic", "uniform"] = "classic",
    moves: int | None = None,
    count: int | None = None,
) -> Board:
    """A mixed board that can be solved. It is square unless `height` is given.

    A seed gives the same board as it does to `parlour slide`. "classic" makes 30 to 59 random
    moves, and "uniform" picks any board with equal chance. `moves` makes that many instead. With
    `count`, the result is a stack of that many boards, from the seeds `seed`, `seed + 1` and so on.
    """

    def make(seed: int) -> NDArray[np.int64]:
        rows = width if height is None else height
        return _native.scramble_board(width, rows, seed, shuffle, moves)

    return one_or_many(make, seed, count).view(Board)


def solve(board: ArrayLike, goal: ArrayLike | None = None, *, fast: bool = False) -> str | None:
    """The fewest moves that take `board` to `goal`, or None if no moves do.

    The usual goal has the tiles in order and the blank last. `fast` settles for a short solution,
    which a board of more than 16 cells must.
    """
    return solve_many([board], goal, fast=fast)[0]


def solve_many(
    boards: Iterable[ArrayLike],
    goal: ArrayLike | None = None,
    *,
    fast: bool = False,
    threads: int | None = None,
) -> list[str | None]:
    """What `solve` gives for each board. It uses every core, unless `threads` says otherwise."""
    goal_tiles = None if goal is None else _tiles(goal)
    return _native.solve_boards([_tiles(board) for board in boards], goal_tiles, fast, threads)


def play(board: ArrayLike, moves: str) -> Board:
    """The board after `moves`."""
    return _native.play_board(_tiles(board), moves).view(Board)


def _tiles(board: ArrayLike) -> NDArray[np.int64]:
    tiles = as_array(board, "the board")
    if tiles.ndim != 2:
        raise ValueError(f"the board has the shape {tiles.shape}, but it must have two dimensions")
    if tiles.dtype.kind not in "iu":
        raise TypeError(f"a board must hold whole numbers, not {tiles.dtype}")
    return np.array(tiles, np.int64)
