import gymnasium
import numpy as np
import pytest

pytest.importorskip("stable_baselines3")

from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import DummyVecEnv

from parlour.envs.sb3 import VecEnv


@pytest.mark.parametrize("game", ["Pacman", "Maze", "Navigate", "Slide", "Mouse"])
def test_it_equals_stable_baselines_own_vector(game):
    env_id, options = f"Parlour/{game}-v0", {"max_episode_steps": 50}
    check_env(gymnasium.make(env_id))
    ours = VecEnv(env_id, 3, seed=4, **options)
    theirs = DummyVecEnv([lambda: Monitor(gymnasium.make(env_id, **options))] * 3)
    theirs.seed(4)
    assert np.array_equal(ours.reset(), theirs.reset())

    for actions in np.random.default_rng(1).integers(ours.action_space.n, size=(200, 3)):
        (*results, infos), (*expected, their_infos) = ours.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, results, expected))

        for index in np.flatnonzero(results[2]):
            info, their_info = infos[index], their_infos[index]
            for key in "terminal_observation", "TimeLimit.truncated", "is_success":
                assert np.array_equal(info[key], their_info[key])
            assert info["episode"]["r"] == pytest.approx(their_info["episode"]["r"])
            assert np.array_equal(
                ours.env_method("action_masks")[index], theirs.reset_infos[index]["action_mask"]
            )
