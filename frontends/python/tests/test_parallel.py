import copy
import json
import pickle

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

from parlour.envs import pacman_parallel


def towards(observation, names, target):
    return int(np.argmax([observation[names.index(f"{target}_{way}")] for way in WAYS]))


WAYS = ("up", "left", "down", "right")


@pytest.mark.parametrize("options", [{}, {"obs": "planes", "ghost_count": 1}, {"obs": "rgb"}])
def test_pettingzoos_checkers(options):
    parallel_api_test(pacman_parallel(**options), num_cycles=300)
    parallel_seed_test(lambda: pacman_parallel(**options), num_cycles=100)


# Its advice on style includes names such as "player_0", and one shape for every agent.
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_it_converts_to_turns():
    api_test(parallel_to_aec(pacman_parallel()), num_cycles=300)


def test_an_eaten_ghost_stays_and_the_game_replays(parlour_command):
    env = pacman_parallel(difficulty="easy")
    names, has_eaten_one = env.observation_names, False

    for seed in range(10):
        seen, _ = env.reset(seed=seed)
        while env.agents:
            assert env.agents == ["pacman", "blinky", "pinky", "inky", "clyde"]
            actions = {it: towards(seen[it], names[it], "pacman") for it in env.agents[1:]}
            target = "prey" if env.game.fright_ticks else "power"
            actions["pacman"] = towards(seen["pacman"], names["pacman"], target)

            seen, rewards, *_ = env.step(actions)
            assert rewards["clyde"] == -rewards["pacman"]
            assert all(env.observation_space(it).contains(seen[it]) for it in seen)
            has_eaten_one |= any(ghost.state == "eyes" for ghost in env.game.ghosts)
    assert has_eaten_one and env.state_space.contains(env.state())

    env.save_replay("game.json")
    replay = json.loads(parlour_command("pacman", "replay", "game.json", "--json"))
    assert replay["score"] == env.game.score


def test_the_ghosts_actions_count_and_copies_go_on_alike():
    env = pacman_parallel()
    env.reset(seed=1)
    others = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    free = copy.deepcopy(env)

    for turn in range(30):
        actions = dict.fromkeys(env.agents, turn % 4)
        result = env.step(actions)
        free.step({"pacman": turn % 4})
        assert all(data_equivalence(other.step(actions), result) for other in others)
    assert free.game.ghosts != env.game.ghosts


def test_bad_input_is_named():
    env = pacman_parallel(ghost_count=1)
    with pytest.raises(RuntimeError, match="reset"):
        env.step({})
    env.reset()
    with pytest.raises(ValueError, match="blinky's action is 4"):
        env.step({"blinky": 4})
    with pytest.raises(ValueError, match="pacman, blinky"):
        env.step({"inky": 0})
