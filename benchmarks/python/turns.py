"""Times two pieces of work in turn, so that a machine whose speed drifts treats both alike."""

import statistics
import time
from collections.abc import Callable
from typing import NamedTuple

ROUNDS = 15

Work = Callable[[], int]
"""It does some work, and returns how many units of it that was."""


class Comparison(NamedTuple):
    """Medians over the rounds. The rates are units in a second of CPU time."""

    ours: float
    theirs: float
    ratio: float


def rate(work: Work) -> float:
    start = time.process_time()
    units = work()
    return units / (time.process_time() - start)


def in_turn(ours: Callable[[], float], theirs: Callable[[], float]) -> Comparison:
    """Each of the two measures its own rate. A first round warms them up, and does not count."""
    rounds = [(ours(), theirs()) for _ in range(1 + ROUNDS)][1:]
    return Comparison(
        statistics.median(ours for ours, _ in rounds),
        statistics.median(theirs for _, theirs in rounds),
        statistics.median(ours / theirs for ours, theirs in rounds),
    )
