"""Pac-Man for search: a `State` that says what each move leads to, and `serve` to make a bot."""

import contextlib
import sys
from collections.abc import Callable

from parlour import _native
from parlour._common import fresh_seed
from parlour._native import Ghost, State

__all__ = ["LEVELS", "Ghost", "State", "generate", "serve"]

LEVELS: tuple[str, ...] = tuple(_native.level_names())
"""The names of the built-in levels."""


def generate(width: int = 27, height: int = 21, *, seed: int | None = None) -> str:
    """The text of a new level, which `State` takes and which can be saved as a .pac file."""
    return _native.generate_level(width, height, fresh_seed() if seed is None else seed)


def serve(policy: Callable[[State], str | None]) -> None:
    """Plays as a bot for `parlour judge pacman` or `parlour pacman --bot`, until the game ends.

    `policy` is given the state at each turn, and returns one of its legal moves. The state has the
    judge's position but not its seed, so a search cannot foresee chance. Whatever `policy` prints
    goes to standard error, which is shown beside the game.
    """
    if sys.stdin.isatty():
        raise RuntimeError(
            "this program is a bot, and waits for the judge; "
            f'run it with: parlour judge pacman --bot "python {sys.argv[0]}"'
        )

    mirror, answers = _native.Mirror(), sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin:
            state = mirror.hear(line)
            if state is not None:
                print(mirror.answer(policy(state)), file=answers, flush=True)
