"""The computer's solution of a puzzle, found whole before its first step is shown."""

from __future__ import annotations

from time import perf_counter
from typing import Any

from plyboard.errors import IllegalMoveError
from plyboard.game import Game

MAX_SOLVING_SECONDS = 10
"""The most seconds that the board searches for the solution of a puzzle."""

_SECONDS_A_STEP = 3


def is_puzzle(game: Game[Any]) -> bool:
    """Whether a game is for one player, and has no luck in it."""
    return len(game.players) == 1 and "seed" not in game.options


class Solution:
    """A player that makes no move unless it has found a way to win."""

    def __init__(self) -> None:
        self.has_failed = False
        self.steps_left: list[object] | None = None  # This is `None` until a search has run.

    def __call__(self, game: Game[Any]) -> object:
        if self.steps_left is None:
            self.steps_left = winning_steps(game.copy())
        if not self.steps_left:
            self.has_failed = True
            raise IllegalMoveError("no solution was found from here", "no-solution")
        return self.steps_left.pop(0)


def winning_steps(game: Game[Any]) -> list[object]:
    """The moves by which the computer wins. There are none if it loses, or goes in a circle."""
    steps: list[object] = []
    deadline = perf_counter() + MAX_SOLVING_SECONDS
    seen = set()
    while not game.status().is_over and game.position not in seen and perf_counter() < deadline:
        seen.add(game.position)
        steps.append(game.play(game.best_move(seconds=_SECONDS_A_STEP)).move)
    return steps if game.status().winners else []
