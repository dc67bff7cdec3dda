"""Parlour's vector environments for Stable-Baselines3."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

try:
    from stable_baselines3.common import vec_env
    from stable_baselines3.common.monitor import Monitor
    from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("this needs: pip install stable-baselines3") from error

from parlour.envs import _require_known

__all__ = ["VecEnv"]


class VecEnv(vec_env.VecEnv):
    """`num_envs` of the environment `env_id`, with the options of `gymnasium.make_vec`.

    As Stable-Baselines3 expects, an episode's last step also starts the next. That step's info has
    `terminal_observation`, and `episode` with the episode's reward and length, so no Monitor is
    needed. The action masks work with MaskablePPO.
    """

    def __init__(
        self, env_id: str, num_envs: int, *, seed: int | None = None, **options: Any
    ) -> None:
        _require_known(env_id)
        self._envs = gymnasium.make_vec(env_id, num_envs, "vector_entry_point", **options)
        spaces = self._envs.single_observation_space, self._envs.single_action_space
        super().__init__(num_envs, *spaces)
        self.metadata = dict(self._envs.metadata)

        self._actions: NDArray[Any] = np.zeros(num_envs, np.int64)
        self._masks: NDArray[Any] = np.empty(0)
        self._returns = np.zeros(num_envs)
        self._lengths = np.zeros(num_envs, np.int64)
        if seed is not None:
            self.seed(seed)

    def reset(self) -> NDArray[Any]:
        seeds: Any = self._seeds
        observations, info = self._envs.reset(seed=seeds)
        self._reset_seeds()
        self._reset_options()
        self._returns[:] = self._lengths[:] = 0
        self._masks = info["action_mask"]
        return np.asarray(observations)

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, info = self._envs.step(self._actions)
        dones = terminated | truncated
        self._returns += rewards
        self._lengths += 1

        infos: list[dict[str, Any]] = [{"score": score} for score in info["score"].tolist()]
        for index in np.flatnonzero(dones).tolist():
            infos[index] |= {
                "terminal_observation": observations[index],
                "TimeLimit.truncated": bool(truncated[index] and not terminated[index]),
                "is_success": bool(info["is_success"][index]),
                "episode": {"r": float(self._returns[index]), "l": int(self._lengths[index])},
            }
        if dones.any():
            observations, info = self._envs.reset(options={"reset_mask": dones})
            self._returns[dones] = self._lengths[dones] = 0

        self._masks = info["action_mask"]
        return observations, rewards.astype(np.float32), dones, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """For each environment, which actions do something."""
        return self._masks.astype(bool)

    def close(self) -> None:
        self._envs.close()

    def get_images(self) -> list[NDArray[Any] | None]:
        frames: Any = self._envs.render()
        return [None] * self.num_envs if frames is None else list(frames)

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        owner = self if attr_name == "action_masks" else self._envs
        return [getattr(owner, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError(f"cannot set {attr_name}: options are fixed when a VecEnv is made")

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        if method_name != "action_masks":
            raise AttributeError(f"the environments have no method {method_name} of their own")
        return list(self.action_masks()[list(self._get_indices(indices))])

    def env_is_wrapped(
        self,
        wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]],
        indices: VecEnvIndices = None,
    ) -> list[bool]:
        # It does a Monitor's work itself.
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]
