"""Steers Pac-Man's ghosts. README.md has the task."""

from parlour import GhostView, play_ghosts


def choose(view: GhostView) -> str:
    """Returns one of `view.legal`, or "none" to let the ghost follow its own rule."""

    def distance(way: str) -> int:
        x, y = view.step(view.at, way)
        return abs(x - view.pacman[0]) + abs(y - view.pacman[1])

    if view.ghost.state == "frightened":
        return max(view.legal, key=distance)
    return min(view.legal, key=distance)


if __name__ == "__main__":
    play_ghosts(choose)
