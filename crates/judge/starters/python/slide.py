"""A sliding puzzle solver. README.md has the task."""

from parlour import play_slide


def solve(board: list[list[int]]) -> str:
    """Returns the way that each tile goes, as the letters U, D, L and R."""
    height, width = len(board), len(board[0])
    y = next(y for y in range(height) if 0 in board[y])
    x = board[y].index(0)

    print("The blank is at", x, y)
    return "L" * (width - 1 - x) + "U" * (height - 1 - y)


if __name__ == "__main__":
    play_slide(solve)
