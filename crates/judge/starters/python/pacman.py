"""A Pac-Man player. README.md has the task."""

from parlour import PacmanView, play_pacman


def choose(view: PacmanView) -> str:
    """Returns one of `view.legal`, or "none" to keep going."""
    for way in view.legal:
        x, y = view.step(view.at, way)
        if view.rows[y][x] in ".o":
            return way

    return view.heading if view.heading in view.legal else view.legal[0]


if __name__ == "__main__":
    play_pacman(choose)
