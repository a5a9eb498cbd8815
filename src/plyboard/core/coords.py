"""Coords, which are the text `"row|col"` counted from 0 at the top left, and directions."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import NamedTuple

from plyboard.core.checks import brief, listed
from plyboard.errors import CoordError, OptionError

_NUMBER = r"(0|-?[1-9][0-9]{0,17})"  # With no leading zero, each square has one spelling.
_COORD = re.compile(rf"{_NUMBER}\|{_NUMBER}")
_SQUARE_NAME = re.compile(r"[A-Za-z]{0,2}[0-9]{1,3}")  # Such as e2, Q16, or 32 in checkers.


class Offset(NamedTuple):
    """A signed number of rows down and columns right."""

    rows: int
    cols: int


class Direction(StrEnum):
    """One of the eight directions on a board.

    Any argument that takes a direction also accepts its string, such as `"top_left"`.
    """

    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"
    TOP_LEFT = "top_left"
    TOP_RIGHT = "top_right"
    BOTTOM_LEFT = "bottom_left"
    BOTTOM_RIGHT = "bottom_right"

    @property
    def step(self) -> Offset:
        """The change in row and column for one step in this direction."""
        return STEPS[self]


DIRECTIONS = tuple(Direction)
LINEAR_DIRECTIONS = DIRECTIONS[:4]
ANGULAR_DIRECTIONS = DIRECTIONS[4:]
STEPS = {
    Direction.TOP: Offset(-1, 0),
    Direction.BOTTOM: Offset(1, 0),
    Direction.LEFT: Offset(0, -1),
    Direction.RIGHT: Offset(0, 1),
    Direction.TOP_LEFT: Offset(-1, -1),
    Direction.TOP_RIGHT: Offset(-1, 1),
    Direction.BOTTOM_LEFT: Offset(1, -1),
    Direction.BOTTOM_RIGHT: Offset(1, 1),
}


def to_direction(name: str) -> Direction:
    """The direction of that name."""
    try:
        return Direction(name)
    except ValueError:
        message = f"unknown direction {brief(name)}; choose from {listed(DIRECTIONS)}"
        raise OptionError(message) from None


def to_coord(row: int, col: int) -> str:
    """The coord of a row and a column.

    >>> to_coord(6, 4)
    '6|4'
    """
    if type(row) is not int or type(col) is not int:
        raise CoordError(f"a row and a column are whole numbers, not {brief((row, col))}")
    return f"{row}|{col}"


def parse_coord(coord: str) -> tuple[int, int]:
    """Return a coord's row and column, which need not be on any board.

    A malformed coord raises `CoordError`.

    >>> parse_coord("6|4")
    (6, 4)
    """
    match = _COORD.fullmatch(coord) if isinstance(coord, str) else None
    if match is None:
        message = f"{brief(coord)} is not a coord; write row|col, such as '3|4'"
        if isinstance(coord, str) and _SQUARE_NAME.fullmatch(coord):
            message += f", or ask the game by the square's name: game.piece_at({coord!r})"
        raise CoordError(message)
    return int(match[1]), int(match[2])


def is_coord(value: object) -> bool:
    """Whether a value is a coord."""
    return isinstance(value, str) and _COORD.fullmatch(value) is not None


def step_coord(coord: str, direction: str, steps: int = 1) -> str:
    """Return the coord that is `steps` squares away in a direction. It need not be on a board.

    >>> step_coord("0|0", "bottom_right", 2)
    '2|2'
    """
    row, col = parse_coord(coord)
    down, right = to_direction(direction).step
    if type(steps) is not int:
        raise OptionError(f"steps must be a whole number, not {brief(steps)}")
    return to_coord(row + down * steps, col + right * steps)


def manhattan(a: str, b: str) -> int:
    """The number of steps along rows and columns between two coords."""
    (row_a, col_a), (row_b, col_b) = parse_coord(a), parse_coord(b)
    return abs(row_a - row_b) + abs(col_a - col_b)
