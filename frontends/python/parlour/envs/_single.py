"""What the five single environments have in common."""

from typing import Any, Literal, TypeAlias

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from parlour import _native
from parlour._common import fresh_seed

Encoding: TypeAlias = Literal["features", "planes", "rgb"]
RenderMode: TypeAlias = Literal["rgb_array", "ansi"]
Observation: TypeAlias = NDArray[Any]
Info: TypeAlias = dict[str, Any]

RENDER_MODES = ["rgb_array", "ansi"]
# Pac-Man crosses about eight cells in a second.
RENDER_FPS = 8


def box_of(shape: list[int], max_byte: int | None) -> Box:
    if max_byte is None:
        return Box(0.0, 1.0, shape, np.float32)
    return Box(0, max_byte, shape, np.uint8)


def render(native: _native.Environments, index: int, mode: str | None) -> Any:
    return native.text(index) if mode == "ansi" else native.picture(index)


class Env(gymnasium.Env[Observation, Any]):
    """One of Parlour's environments.

    `info` has `action_mask`, which is 1 for each action that does something, `score` and
    `is_success`. It can be pickled and deep-copied in the middle of an episode.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}  # noqa: RUF012

    action_names: tuple[str, ...]
    """What each action does."""
    observation_names: tuple[str, ...]
    """The name of each feature, plane or colour of an observation."""

    def __init__(self, game: str, render_mode: str | None, **options: Any) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is {render_mode!r}, but it must be rgb_array or ansi")
        self.render_mode = render_mode
        self._game, self._options = game, options
        self._native = _native.Environments(game, options)

        shape, max_byte, names = self._native.space()
        self.observation_space = box_of(shape, max_byte)
        self.observation_names = tuple(names)
        self.action_names = tuple(self._native.action_names())
        self.action_space = Discrete(len(self.action_names))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Starts the episode of `seed`. Without one, the seed follows from the last episode's."""
        start = self._native.reset(seed, fresh_seed())
        super().reset(seed=None if seed is None else int(seed))
        return start

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        """Plays an action. Once the episode has ended, nothing more happens."""
        return self._native.step(action)

    def render(self) -> Any:
        """The game as a picture or as text, by `render_mode`."""
        return render(self._native, 0, self.render_mode) if self.render_mode else None

    @property
    def episode_seed(self) -> int:
        """The seed with which `reset` would start this episode again."""
        return self._native.seed(0)
