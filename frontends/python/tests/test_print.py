import json
from pathlib import Path
from typing import get_args

import numpy as np
import pytest

from parlour import maze


def test_a_booklet_is_the_one_that_the_command_makes(parlour_command):
    mazes = maze.print(
        "python.pdf",
        count=6,
        difficulty=(2, 4),
        grid=["round", "weave"],
        algorithm="kruskal",
        braid=0.25,
        seed=9,
        per_page=2,
        paper="6x9in",
        title="For Zoë",
        solutions=True,
    )
    flags = (
        "--count 6 --difficulty 2..4 --grid round,weave --algorithm kruskal --braid 0.25 --seed 9 "
        "--per-page 2 --paper 6x9in --solutions --json -o command.pdf"
    )
    lines = parlour_command("maze", "print", *flags.split(), "--title", "For Zoë").splitlines()

    assert Path("python.pdf").read_bytes() == Path("command.pdf").read_bytes()
    plain = [{name: np.asarray(got).tolist() for name, got in vars(one).items()} for one in mazes]
    assert plain == [json.loads(line) for line in lines]


def test_every_grid_and_shape_that_the_types_name_is_known():
    grids = get_args(maze.Grid)
    assert tuple(one.grid for one in maze.print("grids.pdf", grid=grids, seed=1)) == grids
    cells = {maze.print("a.svg", shape=name, seed=1)[0].cells for name in get_args(maze.Shape)}
    assert len(cells) > 4


def test_a_mask_may_be_an_array_or_a_file():
    ell = np.array([[1, 0], [1, 1]], dtype=bool)
    Path("ell.pgm").write_text("P2 2 2 1\n0 1\n0 0\n")
    for mask in ell, ell.tolist(), "ell.pgm", Path("ell.pgm"):
        assert maze.print("ell.svg", mask=mask, size=(10, 10))[0].cells == 75


def test_a_level_that_cannot_be_had_is_a_warning():
    with pytest.warns(UserWarning, match="and not 10"):
        (small,) = maze.print("small.svg", size=(4, 4), difficulty=10)
    assert small.difficulty == 1


@pytest.mark.parametrize(
    ("keywords", "error", "words"),
    [
        ({"difficulty": 11}, ValueError, "from 1 to 10"),
        ({"difficulty": range(1, 3)}, TypeError, "pair such as"),
        ({"grid": "spiral"}, ValueError, "not one of square"),
        ({"grid": []}, ValueError, "empty"),
        ({"size": 20}, TypeError, "size must be a pair"),
        ({"size": (2000, 2000)}, ValueError, "too fine"),
        ({"shape": "heart", "text": "A"}, ValueError, "only one"),
        ({"mask": np.zeros((9, 9))}, ValueError, "no shape"),
        ({"mask": np.full((9, 9), 255)}, ValueError, "True and False"),
        ({"mask": "missing.png"}, FileNotFoundError, "missing.png"),
        ({"mask": "kept.png"}, ValueError, "also the mask"),
        ({"title": "迷路"}, ValueError, "font cannot show"),
        ({"count": 2}, ValueError, "only one maze"),
        ({"count": -1}, ValueError, "count is -1"),
    ],
)
def test_bad_input_is_explained_and_loses_nothing(keywords, error, words):
    Path("kept.png").write_text("precious")
    with pytest.raises(error, match=words):
        maze.print("kept.png", **keywords)
    assert Path("kept.png").read_text() == "precious"


def test_a_star_import_leaves_the_built_in_print_alone():
    names = {}
    exec("from parlour.maze import *", names)
    assert "generate" in names
    assert "print" not in names
