"""Four ghosts that each make for a target of their own, by a shortest route."""

from collections import deque

from parlour import GhostView, Position, play_ghosts

WAYS = ("up", "left", "down", "right")
BACK = {"up": "down", "down": "up", "left": "right", "right": "left"}

# The walls never change, so the steps to each target are worked out only once.
steps_to: dict[Position, dict[Position, int]] = {}


def is_open(view: GhostView, at: Position) -> bool:
    return view.rows[at[1]][at[0]] != "%"


def steps(view: GhostView, start: Position, target: Position) -> int:
    if target not in steps_to:
        found = steps_to[target] = {target: 0}
        pending = deque([target])
        while pending:
            cell = pending.popleft()
            for way in WAYS:
                after = view.step(cell, way)
                if is_open(view, after) and after not in found:
                    found[after] = found[cell] + 1
                    pending.append(after)
    return steps_to[target].get(start, 999)


def along(view: GhostView, way: str, cells: int) -> Position:
    """Where Pac-Man would be after going `way` and following the corridor."""
    at = view.pacman
    for _ in range(cells):
        turns = [turn for turn in (way, *WAYS) if turn != BACK[way]]
        way = next((turn for turn in turns if is_open(view, view.step(at, turn))), BACK[way])
        at = view.step(at, way)
    return at


def target_of(view: GhostView) -> Position:
    name, heading = view.ghost.name, view.pacman_heading
    if name == "blinky" or steps(view, view.at, view.pacman) < 4:
        return view.pacman
    if name == "pinky":
        return along(view, heading, 4)
    if name == "inky":
        return along(view, heading, 9)
    return along(view, BACK[heading], 5)


def choose(view: GhostView) -> str:
    if view.ghost.state == "frightened":
        return max(view.legal, key=lambda way: steps(view, view.step(view.at, way), view.pacman))

    target = target_of(view)
    return min(view.legal, key=lambda way: steps(view, view.step(view.at, way), target))


if __name__ == "__main__":
    play_ghosts(choose)
