"""A maze solver. README.md has the task."""

from parlour import Position, play_maze


def solve(rows: list[str], start: Position, goal: Position) -> str:
    """Returns the moves from `start` to `goal`, as the letters U, D, L and R."""
    x, y = start
    moves = ""
    while (x, y) != goal:
        if x + 1 < len(rows[y]) and rows[y][x + 1] != "@":
            x, moves = x + 1, moves + "R"
        elif y + 1 < len(rows) and rows[y + 1][x] != "@":
            y, moves = y + 1, moves + "D"
        else:
            print("I am stuck at", x, y)
            break
    return moves


if __name__ == "__main__":
    play_maze(solve)
