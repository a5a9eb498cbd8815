"""Computer players for any `Position`. Users reach them through `Game.best_move`."""

from collections.abc import Sequence
from typing import Any

from plyboard.rules import Position
from plyboard.rules.levels import LEVELS
from plyboard.search.alpha_beta import AlphaBeta
from plyboard.search.effort import Effort, Exhausted, Limits
from plyboard.search.monte_carlo import MonteCarlo

__all__ = ["LEVELS", "AlphaBeta", "Effort", "Exhausted", "Limits", "MonteCarlo", "choose_move"]


def choose_move(position: Position[Any], moves: Sequence[Any], effort: Effort) -> Any:
    """The best of some legal moves: by alpha-beta if the game can `evaluate`, else by playouts."""
    if type(position).evaluate is Position.evaluate:
        return MonteCarlo(position, effort).best(moves)
    return AlphaBeta(position, effort).best(moves)
