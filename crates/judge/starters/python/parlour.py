"""Talks to Parlour for a bot. You need not change this file."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

Position = tuple[int, int]

# Only answers may go to the real output, so print() is sent to the side pane.
_answers = sys.stdout
sys.stdout = sys.stderr

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass
class Senses:
    on_target: bool
    can_move: dict[str, bool]
    """For each of "right", "up" and "down"."""


@dataclass
class Ghost:
    name: str
    at: Position
    heading: str
    state: str


@dataclass
class PacmanView:
    rows: list[list[str]]
    """The level as it is now, a character to a cell."""
    at: Position
    heading: str
    legal: list[str]
    ghosts: list[Ghost]
    fruit: Position | None
    score: int
    lives: int

    def step(self, at: Position, way: str) -> Position:
        """The position next to `at`, through a tunnel if need be."""
        dx, dy = STEPS[way]
        return (at[0] + dx) % len(self.rows[0]), (at[1] + dy) % len(self.rows)


def play_navigate(choose: Callable[[Senses], str]) -> None:
    for _, turn in _turns():
        _answer(choose(Senses(turn["on_target"], turn["can_move"])))


def play_maze(solve: Callable[[list[str], Position, Position], str]) -> None:
    for start, _ in _turns():
        _answer(solve(start["rows"], _position(start["start"]), _position(start["goal"])))


def play_slide(solve: Callable[[list[list[int]]], str]) -> None:
    for start, _ in _turns():
        _answer(solve(start["board"]))


def play_pacman(choose: Callable[[PacmanView], str]) -> None:
    rows: list[list[str]] = []
    for start, turn in _turns():
        rows = rows or [list(row) for row in start["rows"]]
        for x, y in turn["eaten"]:
            rows[y][x] = " "

        view = PacmanView(
            rows=rows,
            at=_position(turn["pacman"]["at"]),
            heading=turn["pacman"]["heading"],
            legal=turn["legal"],
            ghosts=[_ghost(ghost) for ghost in turn["ghosts"]],
            fruit=_position(turn["fruit"]) if turn["fruit"] else None,
            score=turn["score"],
            lives=turn["lives"],
        )
        _answer(choose(view))


def _turns() -> Iterator[tuple[Any, Any]]:
    """Each turn's message, with the start message."""
    start = None
    for message in map(json.loads, sys.stdin):
        if message["type"] == "start":
            start = message
        elif message["type"] == "turn":
            yield start, message


def _answer(answer: object) -> None:
    if not isinstance(answer, str):
        raise TypeError(f"your function returned {answer!r}, but every path must return a string")
    print(answer, file=_answers, flush=True)


def _position(pair: list[int]) -> Position:
    return pair[0], pair[1]


def _ghost(ghost: dict[str, Any]) -> Ghost:
    return Ghost(ghost["name"], _position(ghost["at"]), ghost["heading"], ghost["state"])
