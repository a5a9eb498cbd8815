"""Who will own each point, as playouts see it, and so which stones are dead."""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter

from plyboard.core.bits import lowest_first
from plyboard.go.bot.board import NOWHERE, PlayoutBoard
from plyboard.go.bot.playout import play_out
from plyboard.go.bot.shapes import BLACK_STONE, WHITE_STONE
from plyboard.go.engine.state import State, stones_of
from plyboard.go.variants import BLACK, WHITE

_FEWEST_PLAYOUTS = 6  # If time runs out before this many, no point counts as owned.


def estimate_ownership(
    state: State,
    playouts: int,
    random: Callable[[], float],
    deadline: float,
    is_stopped: Callable[[], bool] = lambda: False,
) -> list[float]:
    """How surely each point is Black's, 1, or White's, -1. The sides take turns to begin."""
    start = PlayoutBoard(state)
    start.ko = NOWHERE
    outcomes: list[list[int]] = []
    while len(outcomes) < playouts and perf_counter() < deadline and not is_stopped():
        board = start.copy()
        board.turn = WHITE_STONE if len(outcomes) % 2 else BLACK_STONE
        play_out(board, random)
        outcomes.append(board.owners())
    if len(outcomes) < min(playouts, _FEWEST_PLAYOUTS):
        return [0.0] * len(start.colours)
    return [
        (owners.count(BLACK_STONE) - owners.count(WHITE_STONE)) / len(outcomes)
        for owners in zip(*outcomes, strict=True)
    ]


def likely_dead(state: State, ownership: list[float]) -> int:
    """The stones of the groups whose points mostly end as the other side's."""
    dead = 0
    for player in (BLACK, WHITE):
        for group in state.layout.regions(stones_of(state, player)):
            for_black = sum(ownership[at] for at in lowest_first(group))
            for_owner = for_black if player == BLACK else -for_black
            if for_owner < 0:
                dead |= group
    return dead
