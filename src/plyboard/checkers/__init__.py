"""Checkers: International, Turkish, American, Russian, Brazilian and Canadian."""

from plyboard.checkers.engine.move import CheckersMove
from plyboard.checkers.engine.squares import from_square, to_square
from plyboard.checkers.game import CheckersGame
from plyboard.checkers.notation.details import CheckersDetails
from plyboard.checkers.position import CheckersPosition

__all__ = [
    "CheckersDetails",
    "CheckersGame",
    "CheckersMove",
    "CheckersPosition",
    "from_square",
    "to_square",
]
