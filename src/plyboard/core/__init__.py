"""Boards, items, coords and paths. This layer knows no game."""

from plyboard.core.board import Board, FrozenBoard
from plyboard.core.coords import (
    ANGULAR_DIRECTIONS,
    DIRECTIONS,
    LINEAR_DIRECTIONS,
    Direction,
    manhattan,
    parse_coord,
    step_coord,
    to_coord,
)
from plyboard.core.item import Item, Movement

__all__ = [
    "ANGULAR_DIRECTIONS",
    "DIRECTIONS",
    "LINEAR_DIRECTIONS",
    "Board",
    "Direction",
    "FrozenBoard",
    "Item",
    "Movement",
    "manhattan",
    "parse_coord",
    "step_coord",
    "to_coord",
]
