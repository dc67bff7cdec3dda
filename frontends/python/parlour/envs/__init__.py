"""The games as learning environments. Importing this registers them with Gymnasium.

They are Parlour/Pacman-v0, Parlour/Maze-v0, Parlour/Navigate-v0, Parlour/Slide-v0 and
Parlour/Mouse-v0. Each class below lists its environment's options.
"""

from typing import TYPE_CHECKING, Any

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("parlour.envs needs Gymnasium: pip install gymnasium") from error

from parlour.envs._games import MazeEnv, MouseEnv, NavigateEnv, PacmanEnv, SlideEnv
from parlour.envs._single import Env
from parlour.envs._vector import (
    MazeVectorEnv,
    MouseVectorEnv,
    NavigateVectorEnv,
    PacmanVectorEnv,
    SlideVectorEnv,
    VectorEnv,
)

if TYPE_CHECKING:
    from parlour.envs._parallel import PacmanParallelEnv

__all__ = [
    "Env",
    "MazeEnv",
    "MazeVectorEnv",
    "MouseEnv",
    "MouseVectorEnv",
    "NavigateEnv",
    "NavigateVectorEnv",
    "PacmanEnv",
    "PacmanVectorEnv",
    "SlideEnv",
    "SlideVectorEnv",
    "VectorEnv",
    "pacman_parallel",
]

# The other games have limits of their own.
_STEP_LIMITS = {"Pacman": None, "Maze": 2000, "Navigate": None, "Slide": 1000, "Mouse": None}


def pacman_parallel(**options: Any) -> "PacmanParallelEnv":
    """A PettingZoo environment of Pac-Man and the ghosts. It takes the options of `PacmanEnv`."""
    from parlour.envs._parallel import PacmanParallelEnv

    return PacmanParallelEnv(**options)


def _make(env_id: str, **options: Any) -> gymnasium.Env[Any, Any]:
    _require_known(env_id)
    return gymnasium.make(env_id, **options)


def _require_known(env_id: str) -> None:
    known = [f"Parlour/{name}-v0" for name in _STEP_LIMITS]
    if env_id not in known:
        raise ValueError(f"{env_id!r} is not one of {', '.join(known)}")


def _register() -> None:
    for name, limit in _STEP_LIMITS.items():
        gymnasium.register(
            f"Parlour/{name}-v0",
            entry_point=f"parlour.envs:{name}Env",
            vector_entry_point=f"parlour.envs:{name}VectorEnv",
            max_episode_steps=limit,
            # They check their own use, and each wrapper would add a third to the time of a step.
            order_enforce=False,
            disable_env_checker=True,
        )


_register()
