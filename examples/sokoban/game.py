"""One level being played."""

from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from plyboard import Effort, Game, OptionError, ParseError

from .levels import LEVELS, read_level, split_levels
from .position import Sokoban
from .solver import TooHardError, next_step


class SokobanGame(Game[Sokoban]):
    """Push every box onto a goal.

    - You walk one square at a time: up, down, left or right.
    - Walk into a box to push it, if the square behind it is free. You cannot push two at once.
    - You can never pull, so a box in a corner stays there. Undo takes a step back.

    Use the arrow keys, or click a square next to you.
    """

    name = "sokoban"
    keys: ClassVar = {"up": "u", "down": "d", "left": "l", "right": "r"}

    def __init__(self, *, start: str = LEVELS, level: int = 1) -> None:
        """`start` is the text of a level file, and `level` counts its levels from 1."""
        if not isinstance(start, str):
            raise OptionError("start must be the text of a level file")
        levels = split_levels(start)
        if not levels:
            raise ParseError("there is no level in this text")
        if type(level) is not int or not 1 <= level <= len(levels):
            raise OptionError(f"level must be a whole number from 1 to {len(levels)}")
        text = levels[level - 1]
        super().__init__(read_level(text), start=text, level=1)  # A save holds this level alone.

    def think(self, moves: Sequence[str], effort: Effort) -> str:
        """The first step of a shortest solution, or any step if the solver finds none."""
        with suppress(TooHardError):
            if step := next_step(self.position, deadline=effort.deadline):
                return step
        return effort.random.choice(moves)
