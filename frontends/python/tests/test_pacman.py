import copy
import json
import math
import pickle
import sys
from pathlib import Path

import pytest

from parlour import pacman
from parlour.pacman import State

CORRIDOR = "%%%%%%%\n%o.P..%\n%%%%%%%\n%.%%%%%\n%%%%%%%"


def play(state, moves):
    for turn in range(moves):
        if not state.done:
            state = state.after(state.legal()[turn // 9 % len(state.legal())])
    return state


def test_what_a_state_shows():
    state = State(CORRIDOR)
    assert (state.pacman, state.legal(), state.ghosts) == ((1, 3), ("left", "right"), ())
    assert state.power_pellets == ((1, 1),) and state.pellets[:3] == ((1, 1), (1, 2), (1, 4))
    assert state.walls.shape == (5, 7) and not state.walls[state.pacman]
    assert (state.distance((1, 1), (1, 5)), state.distance((1, 1), (3, 1))) == (4, math.inf)
    assert str(state).splitlines()[1] == "%o.@..%"
    assert state._repr_png_().startswith(b"\x89PNG") and state.picture().shape[2] == 3

    for move in "left", None, "right", "right", "right", "none":
        assert not state.done
        state = state.after(move)
    assert (state.done, state.won, state.score, state.legal()) == (True, True, 80, ())


def test_a_state_is_a_value():
    first = State(seed=1)
    state = play(first, 60)
    again = pickle.loads(pickle.dumps(state))
    assert first.score == 0 < state.score
    assert len({first, state, again, copy.deepcopy(state), play(State(seed=1), 60)}) == 2
    assert pickle.loads(pickle.dumps(state.ghosts)) == copy.deepcopy(state.ghosts) == state.ghosts
    assert play(again, 40) == play(state, 40)
    with pytest.raises(AttributeError):
        state.score = 1


def test_reseeding_changes_chance_and_not_the_position():
    state = State(difficulty="easy", seed=1)
    others = [state.reseed(seed) for seed in range(2, 7)]
    assert {other.key for other in others} == {state.key} and state not in others
    assert len({play(other, 40).ghosts for other in others}) > 1


def test_the_ghosts_replies_cover_their_own_rule():
    state, branches = State(seed=1), 0
    for _ in range(40):
        move = state.legal()[0]
        results = [state.after(move, ghosts) for ghosts in state.ghost_moves(move)]
        assert state.after(move) in results and len(set(results)) == len(results)
        state, branches = results[-1], branches + len(results) - 1
    assert branches > 5


def test_every_kind_of_level():
    Path("mine.lay").write_text(CORRIDOR)
    assert State("mine.lay") == State(Path("mine.lay")) == State(CORRIDOR)
    assert len({str(State(name)) for name in pacman.LEVELS}) == 6
    assert State(pacman.generate(15, 11, seed=1)).walls.shape == (11, 15)


def test_the_ladder_and_random_starts():
    assert [len(State(rung=rung).ghosts) for rung in (1, 2, 6)] == [0, 1, 4]
    assert len({State(random_start=True, seed=seed).pacman for seed in range(50)}) > 35


def test_a_replay_with_steered_ghosts_opens_in_the_program(parlour_command):
    state = State(ghost_count=2, seed=4)
    while not state.done:
        move = state.legal()[state.tick % len(state.legal())]
        state = state.after(move, state.ghost_moves(move)[-1])
    state.save_replay("game.json")

    replay = json.loads(parlour_command("pacman", "replay", "game.json", "--json"))
    assert (replay["score"], replay["ticks"], replay["lives"]) == (
        state.score,
        state.tick,
        state.lives,
    )


@pytest.mark.parametrize("flags", [["--difficulty=easy"], ["--rung=3"], ["--ghosts=random"]])
def test_a_served_policy_sees_the_judges_game(flags, parlour_command):
    Path("bot.py").write_text("""
from parlour import pacman
def choose(state):
    print(state.tick)
    return max(state.legal(), key=lambda move: (state.after(move).score, -state.after(move).pellet_distance))
pacman.serve(choose)
""")
    words = ["judge", "pacman", "--bot", f'"{sys.executable}" bot.py', "--seeds=1..3", "--json"]
    output = parlour_command(*words, "--turn-ms=60000", *flags, statuses=(0, 1))
    for record in map(json.loads, output.splitlines()):
        assert record["verdict"] in ("solved", "failed") and record["score"] > 100, record


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: State("none"), ValueError, "none"),
        (lambda: State("%%%\n%.%\n%%%"), ValueError, "not playable"),
        (lambda: State(3), TypeError, "level must be"),
        (lambda: State(seed=-1), ValueError, "seed is -1"),
        (lambda: State(difficulty="gentle"), ValueError, "easy"),
        (lambda: State(ghost_count=5), ValueError, "0 to 4"),
        (lambda: State(rung=7), ValueError, "1 to 6"),
        (lambda: State().after("up"), ValueError, "can go left or right"),
        (lambda: State().after("north"), ValueError, "north"),
        (lambda: State().after(1), TypeError, "a move must be"),
        (lambda: State().after("left", ["up"]), TypeError, "ghosts must be"),
        (lambda: State().after("left", {"sue": "up"}), ValueError, "not a ghost"),
        (
            lambda: State(ghost_count=1).after("left", {"inky": "up"}),
            ValueError,
            "not in this game",
        ),
        (lambda: play(State(lives=1), 5000).after("left"), ValueError, "over"),
        (lambda: State().distance((0, 0), (1, 1)), ValueError, "wall"),
        (lambda: State().distance((1, 1), (99, 1)), ValueError, "outside"),
        (lambda: State().reseed(1).save_replay("x.json"), ValueError, "reseeded"),
        (
            lambda: pickle.loads(pickle.dumps(State()).replace(b"normal", b"insane")),
            ValueError,
            "damaged",
        ),
    ],
)
def test_bad_input_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()
