"""Many environments that step together in one call."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from parlour import _native
from parlour._common import as_array, fresh_seed, whole
from parlour.envs._games import MazeEnv, MouseEnv, NavigateEnv, PacmanEnv, SlideEnv
from parlour.envs._single import Env, Info, Observation, render


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Any, NDArray[Any]]):
    """`num_envs` environments, which equal that many single ones step for step.

    `gymnasium.make_vec` makes these. They take the single environment's options, and `threads`,
    which is how many threads share each step. The step after an episode's last starts the next.
    """

    metadata = {**Env.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012
    _single: ClassVar[Callable[..., Env]]

    def __init__(
        self,
        num_envs: int,
        *,
        max_episode_steps: int | None = None,
        threads: int = 1,
        **options: Any,
    ) -> None:
        single = type(self)._single(**options)
        # As in `gymnasium.make`, -1 takes the limit away.
        limit = None if max_episode_steps == -1 else max_episode_steps
        self.num_envs = whole(num_envs, "num_envs")
        self._native = _native.Environments(single._game, single._options, self.num_envs, limit)
        self._threads = whole(threads, "threads")
        if self._threads < 1:
            raise ValueError(f"threads is {threads}, but it must be at least 1")

        self.render_mode = single.render_mode
        self.action_names = single.action_names
        self.observation_names = single.observation_names
        self.single_action_space = single.action_space
        self.single_observation_space = single.observation_space
        self.action_space = batch_space(single.action_space, num_envs)
        self.observation_space = batch_space(single.observation_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Info]:
        """Starts new episodes, from a seed for each, or from `seed`, `seed + 1` and so on.

        If `options` has a `reset_mask`, only the environments that it marks are reset.
        """
        seeds: list[Any]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, (list, tuple, range, np.ndarray)):
            seeds = list(seed)
        else:
            seeds = [whole(seed, "seed") + index for index in range(self.num_envs)]

        mask = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if mask.dtype != bool or mask.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be an array of {self.num_envs} True or False")
        return self._native.reset_batch(seeds, fresh_seed(), mask.tolist())

    def step(
        self, actions: Any
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        """Plays an action in each environment. If any action is wrong, none is played."""
        chosen = as_array(actions, "the actions")
        if chosen.shape != (self.num_envs,):
            wanted = (self.num_envs,)
            raise ValueError(f"the actions have the shape {chosen.shape}, but it must be {wanted}")
        if chosen.dtype.kind not in "iu":
            raise TypeError(f"the actions must be whole numbers, not {chosen.dtype}")
        return self._native.step_batch(np.array(chosen, np.int64), self._threads)

    def render(self) -> tuple[Any, ...] | None:
        """Each environment as a picture or as text, by `render_mode`."""
        if self.render_mode is None:
            return None
        return tuple(render(self._native, i, self.render_mode) for i in range(self.num_envs))


class PacmanVectorEnv(VectorEnv):
    """Many of `PacmanEnv`."""

    _single = PacmanEnv

    def state(self, index: int) -> _native.State:
        """One environment's game, as a state for search or to save as a replay."""
        return self._native.state(index)


class MazeVectorEnv(VectorEnv):
    """Many of `MazeEnv`."""

    _single = MazeEnv


class NavigateVectorEnv(VectorEnv):
    """Many of `NavigateEnv`."""

    _single = NavigateEnv


class SlideVectorEnv(VectorEnv):
    """Many of `SlideEnv`."""

    _single = SlideEnv


class MouseVectorEnv(VectorEnv):
    """Many of `MouseEnv`."""

    _single = MouseEnv
