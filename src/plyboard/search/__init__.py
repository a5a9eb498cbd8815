"""Computer players for any `Position`. Users reach them through `best_move` and `analyse`."""

from collections.abc import Sequence
from typing import Any

from plyboard.rules import Position
from plyboard.rules.levels import LEVELS
from plyboard.search.alpha_beta import AlphaBeta
from plyboard.search.effort import Effort, Exhausted, Limits
from plyboard.search.findings import Findings
from plyboard.search.monte_carlo import MonteCarlo

__all__ = ["LEVELS", "Effort", "Exhausted", "Limits", "search_any_game"]


def search_any_game(
    position: Position[Any], moves: Sequence[Any], effort: Effort, start: Position[Any]
) -> Findings:
    """Rank some legal moves: by alpha-beta if the game can `evaluate`, else by playouts."""
    if type(position).evaluate is Position.evaluate:
        return MonteCarlo(position, effort).search(moves)
    return AlphaBeta(position, effort, start).search(moves)
