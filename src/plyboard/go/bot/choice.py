"""The computer's choice: where it is worth playing, when to pass, and whether to accept a score."""

from __future__ import annotations

from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple

from plyboard.core.bits import lowest_first
from plyboard.go.bot.attacks import attacking_points, sensible_points
from plyboard.go.bot.board import PlayoutBoard
from plyboard.go.bot.marks import is_fair, suggest_dead
from plyboard.go.bot.ownership import estimate_ownership, likely_dead
from plyboard.go.bot.search import Search
from plyboard.go.bot.valuation import by_count, by_playouts
from plyboard.go.engine.move import ACCEPT, PASS, RESUME, GoMove
from plyboard.go.engine.scoring import territories
from plyboard.go.engine.state import State, occupied_points
from plyboard.search import Effort, Limits
from plyboard.search.findings import Findings, without_values

_LEVELS = {"easy": Limits(1_500), "medium": Limits(15_000), "strong": Limits(70_000)}
_OWNERSHIP_PLAYOUTS = {"easy": 12, "medium": 24, "strong": 32}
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
    """The states from which play was resumed for the mover to capture what it holds dead."""
    has_marks: bool
    """Whether anything is marked, or anybody has acted in the present scoring phase."""


def search(state: State, moves: Sequence[GoMove], past: Past, effort: Effort) -> Findings:
    """Rank some legal moves: stones and the pass, or while scoring `accept` and `resume`."""
    if state.scoring:
        verdicts = (ACCEPT, RESUME) if _accepts(state, past) else (RESUME, ACCEPT)
        ranked = [move for move in verdicts if move in moves]
        return by_count(state, ranked) if effort.lines else without_values(ranked)
    board = PlayoutBoard(state, past.last_move)
    tree = Search(state, board, effort, effort.limit_playouts(_LEVELS))
    work = effort.work_left
    points = _points_worth_playing(state, board, sum(move.bit for move in moves), past, effort)
    ranked = [state.layout.points[at] for at in (tree.rank(points) if points[1:] else points)]
    if PASS in moves:
        ranked.append(PASS)
    ranked = list(dict.fromkeys([*ranked, *moves]))
    if not effort.lines:
        return without_values(ranked[:1])
    effort.work_left = work  # The values get as much work again as the choice.
    return by_playouts(state, ranked, tree, effort.lines)


def _points_worth_playing(
    state: State, board: PlayoutBoard, legal_points: int, past: Past, effort: Effort
) -> list[int]:
    candidates = sensible_points(board, legal_points & ~past.repeating_points)
    stone_count = occupied_points(state).bit_count()
    is_opening = stone_count * _OPENING_POINTS_PER_STONE < len(state.layout.points)
    if candidates and (state.passes or not is_opening):
        candidates = _unsettled(state, candidates, past, _ownership(state, effort))
    return list(lowest_first(candidates))


def _ownership(state: State, effort: Effort) -> list[float]:
    """`estimate_ownership` for a level, in at most half of the time that is left."""
    playouts = _OWNERSHIP_PLAYOUTS[effort.level]
    halfway = (perf_counter() + effort.deadline) / 2
    return estimate_ownership(
        state, playouts, effort.random.random, halfway, lambda: perf_counter() > effort.deadline
    )


def _unsettled(state: State, points: int, past: Past, ownership: list[float]) -> int:
    """Those of the points that still matter. Where dead stones stay unmarked, taking them does."""
    dead = likely_dead(state, ownership)
    territory = territories(state, dead)
    threshold = _SETTLED_AFTER_PASS if state.passes else _SETTLED
    settled = sum(1 << at for at in lowest_first(territory.black) if ownership[at] > threshold)
    settled |= sum(1 << at for at in lowest_first(territory.white) if ownership[at] < -threshold)
    unsettled = points & ~settled
    trusts_marks = state.rules.rule_set.marks_dead and not past.disputes
    if unsettled or trusts_marks:
        return unsettled
    if past.disputes:
        dead |= suggest_dead(past.disputes[-1])
    return attacking_points(state, points, dead & state.them)


def _accepts(state: State, past: Past) -> bool:
    """Whether the marks are fair, or else nobody marks anything and playing on has not helped.

    Without that exception, two players who can only make moves might never finish.
    """
    if is_fair(state):
        return True
    return not past.has_marks and len(past.disputes) >= _MOST_DISPUTES
