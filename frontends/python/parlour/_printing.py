"""`parlour.maze.print`, which makes mazes for paper."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from parlour import _native
from parlour._common import Algorithm, Path, as_array, fresh_seed

Grid: TypeAlias = Literal["square", "hex", "triangle", "round", "weave"]
Shape: TypeAlias = Literal[
    "heart", "star", "circle", "diamond", "triangle", "hexagon", "tree", "cat"
]


@dataclass(frozen=True, eq=False)
class Printed:
    """One maze of a booklet, as a graph whose cells are numbered from 0."""

    grid: Grid
    seed: int
    difficulty: int
    effort: int
    cells: int
    links: NDArray[np.int64] = field(repr=False)
    start: int
    goal: int
    route: NDArray[np.int64] = field(repr=False)


def print(
    path: Path,
    *,
    count: int | None = None,
    difficulty: int | tuple[int, int] | None = None,
    grid: Grid | Sequence[Grid] = "square",
    size: tuple[int, int] | None = None,
    shape: Shape | None = None,
    mask: Path | ArrayLike | None = None,
    text: str | None = None,
    algorithm: Algorithm | None = None,
    braid: float = 0.0,
    seed: int | None = None,
    per_page: int = 1,
    paper: str = "a4",
    title: str | None = None,
    solutions: bool = False,
) -> list[Printed]:
    """Writes mazes to print as a .pdf, or one maze as an .svg or a .png, and returns the mazes.

    The keywords are the flags of `parlour maze print`, and a seed gives the same file. `difficulty`
    is a level from 1 to 10, or a pair of the first level and the last. `size` is (width, height) in
    cells. `mask` is a picture's file, or an array in which the shape is True.
    """
    if sum(outline is not None for outline in (shape, mask, text)) > 1:
        raise ValueError("give only one of shape, mask and text")

    mask_file = mask if isinstance(mask, str | os.PathLike) else None
    if mask_file and os.path.exists(path) and os.path.samefile(mask_file, path):
        raise ValueError(
            f"cannot write {os.fspath(path)}: it is also the mask, which would be lost"
        )

    keywords = {
        "count": count,
        "difficulty": _levels(difficulty),
        "grids": grid.split(",") if isinstance(grid, str) else list(grid),
        "size": size,
        "shape": shape,
        "mask_file": mask_file,
        "mask": None if mask is None or isinstance(mask, str | os.PathLike) else _pixels(mask),
        "text": text,
        "algorithm": algorithm,
        "braid": braid,
        "seed": fresh_seed() if seed is None else seed,
        "per_page": per_page,
        "paper": paper,
        "title": title,
        "solutions": bool(solutions),
    }
    return [Printed(**fields) for fields in _native.print_mazes(path, keywords)]


def _levels(difficulty: object) -> tuple[object, object] | None:
    match difficulty:
        case None:
            return None
        case SupportsIndex():
            return difficulty, difficulty
        # A range leaves out its end, so it is not taken for a pair.
        case tuple((first, last)) | list((first, last)):
            return first, last
    raise TypeError(f"difficulty must be a level or a pair such as (1, 10), not {difficulty!r}")


def _pixels(mask: ArrayLike) -> NDArray[np.uint8]:
    pixels = as_array(mask, "the mask")
    if pixels.ndim != 2 or not np.isin(pixels, (0, 1)).all():
        raise ValueError("a mask must be a file, or an array of two dimensions of True and False")
    return np.ascontiguousarray(pixels != 0, dtype=np.uint8)
