"""Animals, the guessing game that learns.

What the game knows is a `Tree` of questions or a `Table` of answers. A `Game` plays with either.
"""

from parlour import _native
from parlour._common import Path
from parlour._native import Game, Table, Tree

__all__ = ["Game", "Table", "Tree", "read"]


def read(path: Path) -> Tree | Table:
    """Reads a tree file in any dialect, or a table from a CSV file."""
    return _native.read_animals(path)
