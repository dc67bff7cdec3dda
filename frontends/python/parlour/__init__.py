"""Five classic games of programming courses, to play, to solve and to train agents on.

`maze`, `slide`, `pacman` and `animals` are the games as a library. `import parlour.envs` registers
them with Gymnasium, and `evaluate` scores an agent on a list of seeds.
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from parlour._evaluation import Record, evaluate
from parlour._native import VERSION

if TYPE_CHECKING:
    from parlour import animals, maze, pacman, slide

__all__ = ["Record", "animals", "evaluate", "maze", "pacman", "slide"]
__version__ = VERSION

if not TYPE_CHECKING:
    # The games are imported when they are first used, so that the command starts without NumPy.
    def __getattr__(name: str) -> ModuleType:
        if name in __all__:
            return importlib.import_module(f"parlour.{name}")
        raise AttributeError(f"module 'parlour' has no attribute {name!r}")
