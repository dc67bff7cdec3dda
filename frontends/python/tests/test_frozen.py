"""What an earlier release pickled must still load."""

import pickle
from pathlib import Path

from parlour import maze, slide

FROZEN = Path(__file__).parent / "frozen"


def test_pickles_of_format_1_still_load_and_play_on():
    stored = pickle.loads((FROZEN / "objects-1.pickle").read_bytes())

    state = stored["state"]
    assert (state.score, state.pacman, len(state.ghosts)) == (120, (19, 11), 2)
    assert stored["ghosts"] == state.ghosts
    assert isinstance(stored["maze"], maze.Maze)
    assert maze.solve(stored["maze"]).tolist() == [[1, 3], [1, 2], [1, 1]]
    assert isinstance(stored["board"], slide.Board) and slide.solve(stored["board"]) == "UUL"
    assert stored["tree"].animals == stored["table"].animals == ["elephant", "cow"]

    assert stored["maze_env"].step(1)[1:4] == (1.0, True, False)
    assert stored["pacman_envs"].step([3, 3])[-1]["score"].tolist() == [50.0, 40.0]
    assert stored["parallel"].step({"pacman": 3, "blinky": 1})[-1]["blinky"]["score"] == 50
