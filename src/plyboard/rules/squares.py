"""Squares as a position calls them, which is by a name such as `e4` or else by coord."""

from collections.abc import Sequence
from typing import Any

from plyboard.core.coords import is_coord
from plyboard.errors import CoordError
from plyboard.rules.action import Action
from plyboard.rules.hooks import HOOKS
from plyboard.rules.position import M, Position


def any_coord(position: Position[Any], square: str) -> str:
    """`from_square` for questions, where a coord off the board is no error."""
    return square if is_coord(square) else position.from_square(square)


def moves_from(position: Position[M], square: str, moves: Sequence[M]) -> list[M]:
    """Those of some moves that move the piece on a square."""
    coord, origins = any_coord(position, square), HOOKS[type(position)].origins
    return [move for move in moves if coord in origins(position, move)]


def action_text(position: Position[Any], action: Action) -> str:
    """An action in words, with its squares called as the game calls them."""
    try:
        args = [position.to_square(str(arg)) if is_coord(arg) else str(arg) for arg in action.args]
    except CoordError:
        return str(action)
    return " ".join([action.name, *args])
