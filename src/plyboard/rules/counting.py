"""Perft: counting the ways a game can go, which is how move generators are compared."""

from typing import Any

from plyboard.core import checks
from plyboard.rules.hooks import HOOKS
from plyboard.rules.position import Position

MAX_PERFT_DEPTH = 100
"""The largest `depth` of `perft`."""


def perft(position: Position[Any], depth: int) -> int:
    """The number of sequences of exactly `depth` legal moves. Draw rules are ignored.

    >>> import plyboard
    >>> perft(plyboard.new("chess").position, 3)
    8902
    """
    checks.whole_number("depth", depth, 0, MAX_PERFT_DEPTH)
    checks.instance("position", position, Position)  # type: ignore[type-abstract]
    return HOOKS[type(position)].perft(position, depth) if depth else 1


def perft_divide(position: Position[Any], depth: int) -> dict[str, int]:
    """Return the `perft` count for each first move, to find where two move generators differ."""
    checks.whole_number("depth", depth, 1, MAX_PERFT_DEPTH)
    return {str(move): perft(position.after(move), depth - 1) for move in position.legal_moves()}
