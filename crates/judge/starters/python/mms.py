"""The commands of the mms simulator. You need not change this file."""

import sys

# Only commands may go to the real output, so print() is sent to the side pane.
_commands = sys.stdout
sys.stdout = sys.stderr


def tell(*words: object) -> None:
    """Gives any command that has no reply."""
    print(*words, file=_commands, flush=True)


def ask(*words: object) -> str:
    """Gives any command that has a reply."""
    tell(*words)
    reply = sys.stdin.readline()
    if not reply:
        sys.exit()
    return reply.strip()


def maze_width() -> int:
    return int(ask("mazeWidth"))


def maze_height() -> int:
    return int(ask("mazeHeight"))


def wall_front() -> bool:
    return ask("wallFront") == "true"


def wall_left() -> bool:
    return ask("wallLeft") == "true"


def wall_right() -> bool:
    return ask("wallRight") == "true"


def move_forward(cells: int = 1) -> bool:
    """Returns False if it met a wall."""
    return ask("moveForward", cells) == "ack"


def turn_left() -> None:
    ask("turnLeft")


def turn_right() -> None:
    ask("turnRight")


def has_finished_a_run() -> bool:
    return ask("getStat", "best-run-turns") != "-1"


def set_wall(x: int, y: int, side: str) -> None:
    """`side` is one of the letters nesw."""
    tell("setWall", x, y, side)


def set_color(x: int, y: int, color: str) -> None:
    """`color` is one of the letters kbacgorwyBCAGRYOV."""
    tell("setColor", x, y, color)


def set_text(x: int, y: int, text: str) -> None:
    tell("setText", x, y, text)
