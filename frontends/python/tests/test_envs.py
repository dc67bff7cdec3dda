import copy
import json
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import parlour.envs
from parlour import maze, slide

IDS = [f"Parlour/{name}-v0" for name in ("Pacman", "Maze", "Navigate", "Slide", "Mouse")]
PACMAN, MAZE, NAVIGATE, SLIDE, MOUSE = IDS
every_env = pytest.mark.parametrize("env_id", IDS)


def assert_same(ours, theirs):
    assert data_equivalence(ours, theirs, exact=True), (ours, theirs)


@every_env
@pytest.mark.parametrize("obs", ["features", "planes", "rgb"])
def test_gymnasiums_checker(env_id, obs):
    env = gymnasium.make(env_id, obs=obs).unwrapped
    check_env(env)
    axis = -1 if obs == "rgb" else 0
    assert len(env.observation_names) == env.observation_space.shape[axis]


@every_env
@pytest.mark.parametrize(("obs", "threads"), [("features", 1), ("planes", 3)])
def test_a_vector_equals_single_environments(env_id, obs, threads):
    options = {"obs": obs, "max_episode_steps": 70}
    native = gymnasium.make_vec(env_id, 5, threads=threads, **options)
    plain = gymnasium.make_vec(env_id, 5, "sync", **options)
    assert isinstance(native, parlour.envs.VectorEnv)
    assert native.observation_space == plain.observation_space

    assert_same(native.reset(seed=7), plain.reset(seed=7))
    native.action_space.seed(1)
    for step in range(400):
        actions = native.action_space.sample()
        assert_same(native.step(actions), plain.step(actions))
        if step % 90 == 0:
            seeds, mask = [1, None, 3, 4, None], np.arange(5) != step % 4
            resets = [it.reset(seed=seeds, options={"reset_mask": mask}) for it in (native, plain)]
            assert_same(resets[0][0], resets[1][0])


@every_env
@pytest.mark.parametrize("make", [gymnasium.make, lambda env_id: gymnasium.make_vec(env_id, 3)])
def test_copies_and_pickles_go_on_alike(env_id, make):
    env = pickle.loads(pickle.dumps(make(env_id)))
    env.reset(seed=1)
    env.action_space.seed(1)
    for _ in range(20):
        others = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
        action = env.action_space.sample()
        expected = env.step(action), env.reset() if np.sum(action) == 3 else None
        for other in others:
            assert_same(
                (other.step(action), other.reset() if np.sum(action) == 3 else None), expected
            )

    with pytest.raises(ValueError, match="damaged"):
        pickle.loads(pickle.dumps(env).replace(b'"seed"', b'"seek"'))


@every_env
def test_different_seeds_give_different_episodes(env_id):
    env = gymnasium.make(env_id, obs="planes")
    assert len({env.reset(seed=seed)[0].tobytes() for seed in range(50)}) > 35

    later, _ = env.reset()
    assert_same(env.reset(seed=env.unwrapped.episode_seed)[0], later)


@every_env
def test_rendering(env_id):
    envs = gymnasium.make_vec(env_id, 2, render_mode="rgb_array")
    envs.reset(seed=1)
    first, second = envs.render()
    assert first.dtype == np.uint8 and first.shape[2] == 3 and not np.array_equal(first, second)

    env = gymnasium.make(env_id, render_mode="ansi")
    env.reset(seed=1)
    assert len(env.render().splitlines()) > 3


@pytest.mark.parametrize("env_id", [MAZE, SLIDE, MOUSE])
def test_the_mask_marks_the_actions_that_change_something(env_id):
    env, rng = gymnasium.make(env_id, obs="planes"), np.random.default_rng(1)
    before, info = env.reset(seed=1)
    for action in rng.integers(env.action_space.n, size=200):
        is_allowed = info["action_mask"][action]
        after, _, _, _, info = env.step(action)
        assert is_allowed == (not np.array_equal(before, after))
        before = after


def test_the_librarys_solutions_win_the_environments():
    env = gymnasium.make(SLIDE, width=3)
    env.reset(seed=4)
    steps = [env.step("ULDR".index(move)) for move in slide.solve(slide.scramble(3, seed=4))]
    assert [step[1:3] for step in steps[-2:]] == [(-0.01, False), (1.0, True)]

    env = gymnasium.make(MAZE)
    env.reset(seed=4)
    moves = np.diff(maze.solve(maze.generate(19, 9, seed=4)), axis=0).tolist()
    for move in moves:
        *_, info = env.step([[-1, 0], [0, -1], [1, 0], [0, 1]].index(move))
    assert info["is_success"] and info["score"] == len(moves)


def test_a_sweep_wins_navigate_from_its_features_alone():
    def sweep(seen):
        right, up, down, on_target, _, _, went_down = seen
        return 3 if on_target else 0 if right else 2 if down and (went_down or not up) else 1

    assert all(record.solved for record in parlour.evaluate(sweep, NAVIGATE, range(10)))


def test_generated_levels_and_lists_of_levels():
    def layouts(**options):
        env = gymnasium.make(PACMAN, obs="planes", **options)
        return {env.reset(seed=seed)[0][0].tobytes() for seed in range(20)}

    levels = [parlour.pacman.generate(seed=seed) for seed in range(3)]
    assert [len(layouts(level=it)) for it in ("generated", levels, "library")] == [20, 3, 1]


def test_an_episode_is_the_judges_game_and_saves_as_a_replay(parlour_command):
    env = gymnasium.make(PACMAN, random_start=False, life_cost=100)
    _, info = env.reset(seed=3)
    assert env.unwrapped.state == parlour.pacman.State(seed=3)

    total, terminated = 0, False
    env.action_space.seed(1)
    while not terminated:
        _, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
        total += reward
    assert total == info["score"] - 300 and env.step(0)[1:3] == (0, True)

    env.unwrapped.save_replay("game.json")
    assert json.loads(Path("game.json").read_text(encoding="utf-8"))["version"] == 1
    replay = json.loads(parlour_command("pacman", "replay", "game.json", "--json"))
    assert replay["score"] == info["score"]


def started(env):
    env.reset(seed=1)
    return env


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: gymnasium.make(PACMAN).step(0), RuntimeError, "reset"),
        (lambda: gymnasium.make(PACMAN).reset(seed=-1), ValueError, "seed is -1"),
        (lambda: started(gymnasium.make(PACMAN)).step(4), ValueError, "0 to 3"),
        (lambda: started(gymnasium.make(MOUSE)).step(3), ValueError, "forward, left, right"),
        (lambda: started(gymnasium.make(PACMAN)).step("up"), TypeError, "whole number"),
        (lambda: started(gymnasium.make(PACMAN)).step(1.0), TypeError, "whole number"),
        (lambda: gymnasium.make(PACMAN, obs="ram"), ValueError, "features, planes or rgb"),
        (lambda: gymnasium.make(PACMAN, level=[]), ValueError, "empty"),
        (lambda: gymnasium.make(PACMAN, level="generated", width=3), ValueError, "3x21"),
        (lambda: gymnasium.make(PACMAN, width=31), ValueError, "generated"),
        (lambda: gymnasium.make(PACMAN, ghosts=2), TypeError, "ghosts"),
        (lambda: gymnasium.make(MAZE, width=10**9), ValueError, "limit"),
        (lambda: gymnasium.make(MAZE, width=1, height=1), ValueError, "start is also its goal"),
        (lambda: gymnasium.make(MAZE, maze=[[0, 1, 0]]), ValueError, "route"),
        (lambda: gymnasium.make(MOUSE, maze=[[0, 0], [0, 0]]), ValueError, "cells"),
        (lambda: gymnasium.make(NAVIGATE, width=2), ValueError, "2x19"),
        (lambda: gymnasium.make_vec(SLIDE, 10**9), ValueError, "num_envs"),
        (lambda: gymnasium.make_vec(PACMAN, 10**5, obs="rgb"), ValueError, "MiB"),
        (lambda: gymnasium.make_vec(SLIDE, 2, threads=0), ValueError, "threads"),
        (lambda: gymnasium.make_vec(SLIDE, 2).reset(seed=[1]), ValueError, "1 seeds for 2"),
        (lambda: started(gymnasium.make_vec(SLIDE, 2)).step([1]), ValueError, "shape"),
        (lambda: started(gymnasium.make_vec(SLIDE, 2)).step([0.5, 1]), TypeError, "whole"),
    ],
)
def test_bad_input_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_given_maze_takes_its_ends():
    def make(grid, **ends):
        return gymnasium.make("Parlour/Maze-v0", maze=grid, render_mode="ansi", **ends)

    env = make([[0, 0, 0, 0]], start=(0, 2), goal=(0, 1))
    env.reset(seed=1)
    assert env.render() == " G@ "
    with pytest.raises(ValueError, match="no route from its start"):
        make([[0, 1, 0]])
    with pytest.raises(ValueError, match="only for a maze"):
        make(None, start=(1, 1))


def test_the_bad_level_of_a_list_is_named(tmp_path):
    (tmp_path / "bare.lay").write_text("%%%%\n%P %\n%%%%")
    with pytest.raises(ValueError, match=r"bare\.lay.*not playable"):
        gymnasium.make("Parlour/Pacman-v0", level=["library", "bare.lay"])
