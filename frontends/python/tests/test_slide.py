import json
import multiprocessing
import os

import numpy as np
import pytest

from parlour import slide

GOAL = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
HARDEST = [[8, 6, 7], [2, 5, 4], [3, 0, 1]]


def test_the_fewest_moves():
    assert len(slide.solve(HARDEST)) == 31
    assert slide.solve(GOAL) == "" and slide.solve([[2, 1], [3, 0]]) is None
    assert slide.play(GOAL, slide.solve(GOAL, HARDEST)).tolist() == HARDEST


def test_a_batch_equals_single_calls_on_any_number_of_threads():
    boards = slide.scramble(4, 2, seed=1, shuffle="uniform", count=20)
    assert boards.shape == (20, 2, 4)
    expected = [slide.solve(board) for board in boards]
    assert slide.solve_many(boards, threads=1) == slide.solve_many(boards, threads=3) == expected
    assert slide.solve_many([]) == []


def test_a_seed_gives_the_judges_board(parlour_command):
    record = json.loads(
        parlour_command("judge", "slide", "--bot=best", "--size=3x3", "--seeds=5..5", "--json")
    )
    assert len(slide.solve(slide.scramble(3, seed=5))) == record["optimal"]
    assert len(slide.solve(slide.scramble(3, seed=5, moves=4))) == 4


def test_a_large_board_is_solved_only_when_a_short_solution_will_do():
    board = slide.scramble(6, seed=1, shuffle="uniform")
    with pytest.raises(ValueError, match="fast=True"):
        slide.solve(board)
    assert slide.play(board, slide.solve(board, fast=True)).ravel().tolist() == [*range(1, 36), 0]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_process_has_threads_of_its_own():
    expected = slide.solve(HARDEST)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(slide.solve, [HARDEST]).get(60) == expected


def test_a_board_draws_itself():
    board = slide.scramble(seed=1)
    assert board._repr_png_().startswith(b"\x89PNG") and board[:2]._repr_png_() is None


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: slide.solve([[1, 1], [2, 0]]), ValueError, "1"),
        (lambda: slide.solve([[1, -2], [3, 0]]), ValueError, "-2 is not a tile"),
        (lambda: slide.solve([1, 2, 3, 0]), ValueError, "two dimensions"),
        (lambda: slide.solve(np.zeros((0, 3), int)), ValueError, "3x0"),
        (lambda: slide.solve([[1.5, 2], [3, 0]]), TypeError, "whole numbers"),
        (lambda: slide.solve(GOAL, [[1, 2], [3, 0]]), ValueError, "another shape"),
        (lambda: slide.solve_many([GOAL], threads=0), ValueError, "threads"),
        (lambda: slide.scramble(17), ValueError, "17x17"),
        (lambda: slide.scramble(3, moves=0), ValueError, "moves"),
        (lambda: slide.play(GOAL, "RX"), ValueError, "move 2"),
        (lambda: slide.play(GOAL, "L"), ValueError, "no tile can go left"),
    ],
)
def test_bad_input_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_the_bad_board_of_a_list_is_named():
    with pytest.raises(ValueError, match=r"boards\[1\]"):
        slide.solve_many([[[1, 2], [3, 0]], [[1, 1], [3, 0]]])
