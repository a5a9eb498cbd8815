"""Checkers: International, Turkish, American, Russian and Brazilian."""

from plyboard.checkers.game import CheckersGame
from plyboard.checkers.move import CheckersDetails, CheckersMove
from plyboard.checkers.position import CheckersPosition
from plyboard.checkers.squares import from_square, to_square

__all__ = [
    "CheckersDetails",
    "CheckersGame",
    "CheckersMove",
    "CheckersPosition",
    "from_square",
    "to_square",
]
