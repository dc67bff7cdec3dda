"""What several of the games share."""

import operator
import os
import secrets
from collections.abc import Callable
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Algorithm: TypeAlias = Literal[
    "backtracker", "kruskal", "prim", "wilson", "eller", "sidewinder", "hunt-and-kill", "division"
]
Path: TypeAlias = str | os.PathLike[str]
Position: TypeAlias = tuple[int, int]


class Drawable(np.ndarray[Any, np.dtype[Any]]):
    """An array that a notebook shows as a picture."""

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        # A sum or a comparison is a new thing, and should not be drawn as a maze or a board.
        return array[()] if array.ndim == 0 else array.view(np.ndarray)


def fresh_seed() -> int:
    return secrets.randbits(63)


def whole(value: Any, name: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None


def as_array(value: ArrayLike, name: str) -> NDArray[Any]:
    try:
        return np.asarray(value)
    except ValueError:
        raise ValueError(f"the rows of {name} must all have the same length") from None


def one_or_many(
    make: Callable[[int], NDArray[Any]], seed: int | None, count: int | None
) -> NDArray[Any]:
    """What `seed` makes, or a stack of what `count` seeds make, counting up from it."""
    seed = fresh_seed() if seed is None else whole(seed, "seed")
    first = make(seed)
    if count is None:
        return first
    if whole(count, "count") < 1:
        raise ValueError(f"count is {count}, but it must be at least 1")

    stack = np.empty((count, *first.shape), first.dtype)
    stack[0] = first
    for index in range(1, count):
        stack[index] = make(seed + index)
    return stack
