"""Generates, solves, reads, writes and prints mazes.

A maze is a two-dimensional array of tiles in which True, or 1, is a wall. A position is
(row, column). Every function takes any array-like, such as a list of lists.
"""

import os
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from parlour import _native
from parlour._common import Algorithm, Drawable, Path, Position, as_array, one_or_many
from parlour._printing import Grid, Printed, Shape
from parlour._printing import print as print

# `print` is left out, so that `import *` does not hide the built-in function.
__all__ = [
    "Algorithm",
    "Grid",
    "Maze",
    "Printed",
    "Shape",
    "distances",
    "generate",
    "read",
    "solve",
    "write",
]

_Goals: TypeAlias = Position | Sequence[Position]
_Marked: TypeAlias = tuple[NDArray[np.uint8], Position | None, Sequence[Position]]

_MAX_DRAWN_SIDE = 2001
_DRAWN_PIXELS = 640


class _Ends(NamedTuple):
    """A file's ends. If it left them unclear, there are none."""

    start: Position | None
    goals: tuple[Position, ...]


class Maze(Drawable):
    """An array of tiles, which a notebook shows as a picture.

    One that was read from a file also has that file's `start` and `goals`. A copy keeps them, but
    any other array that is made from it does not, since its tiles may have moved.
    """

    _ends: _Ends | None = None

    @property
    def start(self) -> Position | None:
        return self._ends.start if self._ends else None

    @property
    def goals(self) -> tuple[Position, ...]:
        return self._ends.goals if self._ends else ()

    def copy(self, order: Literal["K", "A", "C", "F"] | None = "C") -> "Maze":
        return _with_ends(np.asarray(self).copy(order), self._ends)

    def __copy__(self) -> "Maze":
        return self.copy("K")

    def __deepcopy__(self, _memo: Any, /) -> "Maze":
        return self.copy("K")

    def __reduce_ex__(self, protocol: SupportsIndex, /) -> tuple[Any, ...]:
        return _with_ends, (np.asarray(self), self._ends and tuple(self._ends))

    def _repr_png_(self) -> bytes | None:
        if self.ndim != 2 or self.dtype != bool or not self.size:
            return None
        side = max(self.shape)
        if side > _MAX_DRAWN_SIDE:
            return None
        scale = min(max(_DRAWN_PIXELS // side, 1), 16)
        return _native.encode_maze(_walls(self), None, [], None, "png", scale)


def generate(
    width: int,
    height: int,
    *,
    seed: int | None = None,
    algorithm: Algorithm = "backtracker",
    braid: float = 0.0,
    doors: bool = False,
    count: int | None = None,
) -> Maze:
    """Makes a maze of `width` by `height` cells, with the shape (2 * height + 1, 2 * width + 1).

    A seed gives the same maze as it does to `parlour maze generate`. `braid` is the share of dead
    ends to open into loops, from 0 to 1. `doors` opens an entrance and an exit. With `count`, the
    result is a stack of that many mazes, from the seeds `seed`, `seed + 1` and so on.
    """

    def make(seed: int) -> NDArray[np.bool_]:
        return _native.generate_maze(width, height, seed, algorithm, braid, bool(doors))

    return one_or_many(make, seed, count).view(Maze)


def solve(
    grid: ArrayLike,
    start: Position | None = None,
    goal: _Goals | None = None,
    *,
    diagonal: bool = False,
) -> NDArray[np.int64] | None:
    """A shortest route, as an array of (row, column) that has both ends, or None if there is none.

    `goal` may be a list, and then the nearest counts. An end that is left out is the one in the
    maze's file, or else an opening in the border, or else the first or the last open tile.
    `diagonal` allows diagonal steps that cut no corner.
    """
    return _native.solve_maze(*_marked(grid, start, goal), diagonal)


def distances(grid: ArrayLike, start: Position) -> NDArray[np.int32]:
    """The steps from `start` to each tile. A wall, or a tile that cannot be reached, has -1."""
    return _native.maze_distances(_walls(grid), start)


def read(path: Path, *, wall: str | None = None, invert: bool = False) -> Maze:
    """Reads any file that `parlour maze` can: text, numbers, a drawing or a photograph.

    `wall` names the symbols that are walls, and `invert` swaps wall and floor. An error may call
    them `--wall` and `--invert`, as the command does.
    """
    walls, start, goals = _native.read_maze(path, wall, invert)
    return _with_ends(walls, (start, tuple(goals)))


def write(
    grid: ArrayLike, path: Path, *, route: ArrayLike | None = None, scale: int | None = None
) -> None:
    """Writes a maze in the format of the file's extension, such as .txt, .svg or .png.

    `route` is drawn on it. `scale` is the pixels along a tile of a PNG.
    """
    tiles = None
    if route is not None:
        steps = as_array(route, "the route")
        if steps.ndim != 2 or steps.shape[1] != 2:
            raise ValueError(f"the route has the shape {steps.shape}, but it must be (n, 2)")
        tiles = [(row, column) for row, column in steps.tolist()]

    extension = os.path.splitext(path)[1].removeprefix(".") or "txt"
    contents = _native.encode_maze(*_as_it_is(grid), tiles, extension, scale)
    _native.write_file(path, contents)


def _walls(grid: ArrayLike) -> NDArray[np.uint8]:
    """The tiles in C order, as bytes that are each 0 or 1."""
    tiles = as_array(grid, "the maze")
    if tiles.dtype.kind not in "biuf":
        raise TypeError("a maze must be an array of True and False, or of 1 and 0; see maze.read")
    if tiles.ndim != 2:
        raise ValueError(f"the maze has the shape {tiles.shape}, but it must have two dimensions")

    # Some libraries, such as Pillow, make arrays in which True is not stored as 1.
    walls: NDArray[np.bool_] = np.not_equal(
        tiles.view(np.uint8) if tiles.dtype == bool else tiles, 0, order="C"
    )
    if tiles.dtype != bool and not np.array_equal(walls, tiles):
        stray = tiles[walls != tiles][0]
        raise ValueError(f"the maze holds {stray}, but a tile must be 1 for a wall or 0 for floor")
    return walls.view(np.uint8)


def _as_it_is(grid: ArrayLike) -> _Marked:
    """The walls, with the ends of the maze's file if it had any."""
    start, goals = (grid.start, grid.goals) if isinstance(grid, Maze) else (None, ())
    return _walls(grid), start, goals


def _marked(grid: ArrayLike, start: Position | None = None, goal: Any = None) -> _Marked:
    """The walls, with the ends that were given, or else those of the maze's file."""
    goals = [] if goal is None else list(goal) if as_array(goal, "goal").ndim == 2 else [goal]
    if goal is not None and not goals:
        raise ValueError("the list of goals is empty")
    if not isinstance(grid, Maze):
        return _walls(grid), start, goals

    if grid._ends and not grid.goals and (start is None or not goals):
        raise ValueError("the maze's file does not make its ends clear; give start and goal")
    return _walls(grid), grid.start if start is None else start, goals or grid.goals


def _with_ends(
    walls: NDArray[np.bool_], ends: tuple[Position | None, tuple[Position, ...]] | None
) -> Maze:
    """Pickles name this function, so it must stay."""
    maze = walls.view(Maze)
    if ends:
        maze._ends = _Ends(*ends)
    return maze
