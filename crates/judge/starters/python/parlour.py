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
class _LevelView:
    rows: list[list[str]]
    """The level as it is now, a character to a cell."""
    at: Position
    legal: list[str]
    ghosts: list[Ghost]
    fruit: Position | None
    score: int
    lives: int
    tick: int
    """The sixtieths of a second since the game began."""
    fright_ticks: int
    """The ticks until frightened ghosts recover."""

    def step(self, at: Position, way: str) -> Position:
        """The position next to `at`, through a tunnel if need be."""
        dx, dy = STEPS[way]
        return (at[0] + dx) % len(self.rows[0]), (at[1] + dy) % len(self.rows)


@dataclass
class PacmanView(_LevelView):
    heading: str


@dataclass
class GhostView(_LevelView):
    """`ghost` must take one of the `legal` ways from the junction `at`."""

    ghost: Ghost
    pacman: Position
    pacman_heading: str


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
    for turn, shared in _level_turns():
        pacman = turn["pacman"]
        _answer(choose(PacmanView(at=_position(pacman["at"]), heading=pacman["heading"], **shared)))


def play_ghosts(choose: Callable[[GhostView], str]) -> None:
    for turn, shared in _level_turns():
        view = GhostView(
            at=_position(turn["at"]),
            ghost=next(ghost for ghost in shared["ghosts"] if ghost.name == turn["ghost"]),
            pacman=_position(turn["pacman"]["at"]),
            pacman_heading=turn["pacman"]["heading"],
            **shared,
        )
        _answer(choose(view))


def _level_turns() -> Iterator[tuple[Any, dict[str, Any]]]:
    """Each turn's message, with the fields that the views of Pac-Man and of a ghost share."""
    rows: list[list[str]] = []
    for start, turn in _turns():
        rows = rows or [list(row) for row in start["rows"]]
        for x, y in turn["eaten"]:
            rows[y][x] = " "

        shared = {name: turn[name] for name in ("legal", "score", "lives", "tick", "fright_ticks")}
        shared["rows"] = rows
        shared["ghosts"] = [_ghost(ghost) for ghost in turn["ghosts"]]
        shared["fruit"] = _position(turn["fruit"]) if turn["fruit"] else None
        yield turn, shared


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
