"""Steers Pac-Man's ghosts. README.md has the task."""

from parlour import GhostView, play_ghosts


def choose(view: GhostView) -> str:
    """Returns the way that `view.ghost` should go, which is one of `view.legal`."""
    return "none"


if __name__ == "__main__":
    play_ghosts(choose)
