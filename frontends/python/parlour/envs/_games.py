"""The five single environments, with their options."""

from collections.abc import Sequence
from typing import Literal

from numpy.typing import ArrayLike

from parlour._common import Path, Position
from parlour._native import State
from parlour.envs._single import Encoding, Env, RenderMode
from parlour.maze import Algorithm, _as_it_is, _marked


class PacmanEnv(Env):
    """One level of Pac-Man. A step lasts until he reaches a cell, and its reward is the points.

    `level` is what `State` takes, or a list of levels of one size from which each seed picks one,
    or "generated" for a new level of `width` by `height` from each seed. The start is random unless
    `random_start` is False. `life_cost` is taken from the reward whenever he is caught.
    """

    def __init__(
        self,
        *,
        level: Path | Sequence[Path] = "front-parlour",
        difficulty: Literal["easy", "normal", "hard", "insane"] | None = None,
        ghost_count: int | None = None,
        lives: int | None = None,
        level_number: int | None = None,
        random_start: bool | None = None,
        rung: int | None = None,
        width: int | None = None,
        height: int | None = None,
        life_cost: float = 0.0,
        obs: Encoding = "features",
        render_mode: RenderMode | None = None,
    ) -> None:
        super().__init__(
            "pacman",
            render_mode,
            level=level,
            difficulty=difficulty,
            ghost_count=ghost_count,
            lives=lives,
            level_number=level_number,
            random_start=random_start,
            rung=rung,
            width=width,
            height=height,
            life_cost=life_cost,
            obs=obs,
        )

    @property
    def state(self) -> State:
        """The game as a state for search."""
        return self._native.state(0)

    def save_replay(self, path: Path) -> None:
        """Writes this episode so far, for `parlour pacman replay` or the site."""
        self.state.save_replay(path)


class MazeEnv(Env):
    """A walk to the goal of a maze of `width` by `height` cells, which each seed makes anew.

    With `maze`, every episode is in that maze. Its `start` and `goal` are found as `maze.solve`
    finds them, unless they are given.
    """

    def __init__(
        self,
        *,
        width: int = 19,
        height: int = 9,
        algorithm: Algorithm = "backtracker",
        braid: float = 0.0,
        maze: ArrayLike | None = None,
        start: Position | None = None,
        goal: Position | None = None,
        random_start: bool = False,
        obs: Encoding = "features",
        render_mode: RenderMode | None = None,
    ) -> None:
        if maze is None and (start is not None or goal is not None):
            raise ValueError("start and goal are only for a maze that is given")
        super().__init__(
            "maze",
            render_mode,
            width=width,
            height=height,
            algorithm=algorithm,
            braid=braid,
            maze=None if maze is None else _marked(maze, start, goal),
            random_start=random_start,
            obs=obs,
        )


class NavigateEnv(Env):
    """The navigator lab, on a course of `width` by `height` tiles. The agent cannot go left."""

    def __init__(
        self,
        *,
        width: int = 39,
        height: int = 19,
        obs: Encoding = "features",
        render_mode: RenderMode | None = None,
    ) -> None:
        super().__init__("navigate", render_mode, width=width, height=height, obs=obs)


class SlideEnv(Env):
    """The sliding puzzle. The options that mix the board are those of `slide.scramble`."""

    def __init__(
        self,
        *,
        width: int = 4,
        height: int | None = None,
        shuffle: Literal["classic", "uniform"] = "classic",
        moves: int | None = None,
        obs: Encoding = "features",
        render_mode: RenderMode | None = None,
    ) -> None:
        super().__init__(
            "slide",
            render_mode,
            width=width,
            height=width if height is None else height,
            shuffle=shuffle,
            moves=moves,
            obs=obs,
        )


class MouseEnv(Env):
    """A micromouse's first run to the centre of a contest maze of `width` by `height` cells.

    With `maze`, every episode is in that maze.
    """

    def __init__(
        self,
        *,
        width: int = 16,
        height: int = 16,
        maze: ArrayLike | None = None,
        obs: Encoding = "features",
        render_mode: RenderMode | None = None,
    ) -> None:
        marked = None if maze is None else _as_it_is(maze)
        super().__init__("mouse", render_mode, width=width, height=height, maze=marked, obs=obs)
