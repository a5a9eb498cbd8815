"""Perft: counting the ways a game can go, which is how move generators are compared."""

from typing import Any

from plyboard.core import checks
from plyboard.rules.position import Position

MAX_PERFT_DEPTH = 100
"""The deepest that perft counts."""


def perft(position: Position[Any], depth: int) -> int:
    """The number of sequences of exactly `depth` legal moves. Draw rules are ignored.

    >>> import plyboard
    >>> perft(plyboard.new("chess").position, 3)
    8902
    """
    checks.whole_number("depth", depth, 0, MAX_PERFT_DEPTH)
    return _count(checks.instance("position", position, Position), depth) if depth else 1  # type: ignore[type-abstract]


def perft_divide(position: Position[Any], depth: int) -> dict[str, int]:
    """`perft` split by the first move, to find where two move generators differ."""
    checks.whole_number("depth", depth, 1, MAX_PERFT_DEPTH)
    return {str(move): perft(position.after(move), depth - 1) for move in position.legal_moves()}


def _count(position: Position[Any], depth: int) -> int:
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    after = position.after
    if depth == 2:  # Nearly all of the work is here, so it is spared a call for each move.
        return sum([len(after(move).legal_moves()) for move in moves])
    return sum([_count(after(move), depth - 1) for move in moves])
