"""Who will own each point, as playouts see it, and so which stones are dead."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from time import perf_counter

from plyboard.go.layout import indices
from plyboard.go.playout import NOWHERE, Sketch
from plyboard.go.position import GoPosition
from plyboard.go.variants import BLACK, WHITE

_SUGGESTION_PLAYOUTS = 200


def survey(
    position: GoPosition, playouts: int, random: Callable[[], float], deadline: float
) -> list[float]:
    """How surely each point is Black's, 1, or White's, -1. The sides take turns to begin."""
    start = Sketch(position)
    start.ko = NOWHERE
    finals: list[list[int]] = []
    while len(finals) < playouts and perf_counter() < deadline:
        board = start.copy()
        board.turn = 1 + len(finals) % 2
        board.play_out(random, [])
        finals.append(board.owners())
    if len(finals) < min(playouts, 6):  # Too few to go by.
        return [0.0] * len(start.colours)
    return [(each.count(1) - each.count(2)) / len(finals) for each in zip(*finals, strict=True)]


def dead_by(position: GoPosition, owners: list[float]) -> int:
    """The stones of the groups whose points mostly end as the other side's."""
    return sum(
        group
        for player, sign in ((BLACK, -1), (WHITE, 1))
        for group in position._layout.regions(position._stones(player))
        if sign * sum(owners[at] for at in indices(group)) > 0
    )


def likely_dead(position: GoPosition) -> int:
    """The suggestion that players are offered, which is the same each time."""
    return dead_by(position, survey(position, _SUGGESTION_PLAYOUTS, Random(0).random, float("inf")))
