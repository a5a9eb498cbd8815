"""The computer's choice: where it is worth playing, when to pass, and whether to accept a score."""

from __future__ import annotations

from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple

from plyboard.core.bits import lowest_first
from plyboard.go.bot.board import PlayoutBoard
from plyboard.go.bot.ownership import estimate_ownership, likely_dead
from plyboard.go.bot.search import Search
from plyboard.go.engine.move import ACCEPT, PASS, RESUME, GoMove
from plyboard.go.engine.scoring import count, marked_score, territories
from plyboard.go.engine.state import State, empty_points, occupied_points, repetition_key
from plyboard.go.variants import BLACK
from plyboard.search import Effort, Limits

_LEVELS = {"easy": Limits(1_500), "medium": Limits(15_000), "strong": Limits(70_000)}
_OWNERSHIP_PLAYOUTS = {"easy": 12, "medium": 24, "strong": 32}
_SCORING_FACTOR = 3  # Marks are judged by this many times those playouts.
_OPENING_POINTS_PER_STONE = 6  # While the board is emptier than this, nothing is settled.
_SETTLED = 0.75  # How surely a point must be owned to be left alone.
_SETTLED_AFTER_PASS = 0.5  # Less will do once the opponent has passed.
_MOST_DISPUTES = 3


class Past(NamedTuple):
    """What the choice needs to know of the game so far."""

    last_move: GoMove | None
    repeating_points: int
    """Where a stone would bring back a board. It avoids them, even if simple ko allows them."""
    disputes: Sequence[State]
    """The states in which the mover has refused the marks and resumed play."""
    has_marks: bool
    """Whether anybody has acted in the present scoring phase."""


def choose(state: State, legal_points: int, past: Past, effort: Effort) -> GoMove:
    """A stone on one of the legal points or a pass; while scoring, `accept` or `resume`."""
    if state.scoring:
        return ACCEPT if _accepts(state, past, effort) else RESUME
    depth = effort.limit_playouts(_LEVELS)
    layout, board = state.layout, PlayoutBoard(state, past.last_move)
    candidates = _sensible(board, legal_points & ~past.repeating_points)
    stone_count = occupied_points(state).bit_count()
    is_opening = stone_count * _OPENING_POINTS_PER_STONE < len(layout.points)
    if candidates and (state.passes or not is_opening):
        candidates = _unsettled(state, candidates, past, _ownership(state, effort))
    points = list(lowest_first(candidates))
    if len(points) > 1:
        return layout.points[Search(state, board, effort, depth).best(points)]
    return layout.points[points[0]] if points else PASS


def _ownership(state: State, effort: Effort, factor: int = 1) -> list[float]:
    """`estimate_ownership` for a level, in at most half of the time that is left."""
    playouts = factor * _OWNERSHIP_PLAYOUTS[effort.level]
    halfway = (perf_counter() + effort.deadline) / 2
    return estimate_ownership(
        state, playouts, effort.random.random, halfway, lambda: perf_counter() > effort.deadline
    )


def _sensible(board: PlayoutBoard, points: int) -> int:
    """Those of the points on which a stone fills no eye and wastes no group."""
    return sum(
        1 << at
        for at in lowest_first(points)
        if board.is_sensible(at) and not board.is_eye_of_one_group(at)
    )


def _unsettled(state: State, points: int, past: Past, ownership: list[float]) -> int:
    """Those of the points that still matter. Where dead stones stay unmarked, taking them does."""
    layout = state.layout
    dead = likely_dead(state, ownership)
    territory = territories(state, dead)
    threshold = _SETTLED_AFTER_PASS if state.passes else _SETTLED
    settled = sum(1 << at for at in lowest_first(territory.black) if ownership[at] > threshold)
    settled |= sum(1 << at for at in lowest_first(territory.white) if ownership[at] < -threshold)
    unsettled = points & ~settled
    trusts_marks = state.rules.rule_set.marks_dead and not past.disputes
    if unsettled or trusts_marks:
        return unsettled
    liberties_of_dead = layout.around(dead & state.them) & empty_points(state)
    if capturing := points & liberties_of_dead:
        return capturing
    # No liberty can be filled yet, so the groups that would fill them are strengthened first.
    attackers = layout.flood(layout.around(liberties_of_dead) & state.us, state.us)
    return points & layout.around(attackers)


def _accepts(state: State, past: Past, effort: Effort) -> bool:
    """Whether the marks are fair, or resuming to capture the dead stones has been tried enough."""
    if len(past.disputes) >= _MOST_DISPUTES:
        return True
    if past.disputes and repetition_key(past.disputes[-1]) == repetition_key(state):
        return True  # The last dispute changed nothing.
    marked = marked_score(state)
    fair = count(state, likely_dead(state, _ownership(state, effort, _SCORING_FACTOR)))
    loss_for_black = fair.margin - marked.margin
    loss = loss_for_black if state.turn == BLACK else -loss_for_black
    is_harmless = past.has_marks and fair.winner == marked.winner
    return loss <= 0 or is_harmless
