"""The computer player: where it is worth playing, when to pass, and whether to accept a score."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from time import perf_counter
from typing import TYPE_CHECKING

from plyboard.game import Ply
from plyboard.game.game import timeline_of
from plyboard.go import scoring
from plyboard.go.layout import indices
from plyboard.go.move import ACCEPT, PASS, RESUME, GoMove
from plyboard.go.ownership import dead_by, survey
from plyboard.go.playout import NOWHERE, Sketch
from plyboard.go.position import GoPosition
from plyboard.go.tree import Search
from plyboard.go.variants import BLACK
from plyboard.search import Effort, Limits

if TYPE_CHECKING:
    from plyboard.go.game import GoGame

_LEVELS = {"easy": Limits(1_500), "medium": Limits(15_000), "strong": Limits(70_000)}
_SURVEY_PLAYOUTS = {"easy": 12, "medium": 24, "strong": 32}
_FIRM = 0.75  # How surely a point must be owned to be left alone,
_FIRM_AFTER_PASS = 0.5  # and how surely once the opponent thinks so too.
_MOST_DISPUTES = 3


def choose(game: GoGame, moves: Sequence[GoMove], effort: Effort) -> GoMove:
    """One of two or more legal moves."""
    position, layout = game.position, game.position._layout
    if position._review:
        return _verdict(game, effort)
    depth = effort.limit(_LEVELS)
    if effort.depth is not None and effort.seconds is None:  # Nothing else would stop it.
        effort.work_left = _LEVELS[effort.level].work
    last = timeline_of(game).plies[-1].move if timeline_of(game).plies else None
    board = Sketch(position, last._bit.bit_length() - 1 if last else NOWHERE)
    allowed = _sensible(game, board, sum(move._bit for move in moves))
    is_opening = 6 * (position._us | position._them).bit_count() < len(layout.points)
    if allowed and (position._passes or not is_opening):
        allowed = _unsettled(game, allowed, _survey(position, effort, 1))
    points = list(indices(allowed))
    if len(points) > 1:
        return layout.points[Search(position, board, effort, depth).best(points)]
    return layout.points[points[0]] if points else PASS


def has_marks(plies: Sequence[Ply[GoPosition]]) -> bool:
    """Whether anybody has acted in the present scoring phase."""
    return any(ply.action for ply in takewhile(lambda ply: ply.before._review, reversed(plies)))


def _survey(position: GoPosition, effort: Effort, times: int) -> list[float]:
    """The owners of the points, in at most half of the time."""
    playouts = times * _SURVEY_PLAYOUTS[effort.level]
    return survey(position, playouts, effort.random.random, (perf_counter() + effort.deadline) / 2)


def _sensible(game: GoGame, board: Sketch, points: int) -> int:
    """The points less eyes, waste, and the cycles that simple ko would allow."""
    suspects = game.position._layout.listed(points & game._suspects())
    points ^= sum(move._bit for move in suspects if game._repeats(move, "positional"))
    return sum(
        1 << at for at in indices(points) if board.is_sensible(at) and not _is_eye(board, at)
    )


def _is_eye(board: Sketch, at: int) -> bool:
    """Whether one group of the mover's encloses a point, which its shape alone may not show."""
    around = {(board.colours[side], board.groups[side]) for side in board.links.sides[at]}
    return len(around) == 1 and around.pop()[0] == board.turn


def _unsettled(game: GoGame, allowed: int, owners: list[float]) -> int:
    """Those of the points that still matter. Where dead stones stay unmarked, taking them does."""
    position, layout = game.position, game.position._layout
    dead = dead_by(position, owners)
    black, white, _ = scoring.territories(position, dead)
    firm = _FIRM_AFTER_PASS if position._passes else _FIRM
    settled = sum(1 << at for at in indices(black) if owners[at] > firm)
    settled += sum(1 << at for at in indices(white) if owners[at] < -firm)
    if allowed & ~settled or (position._rules.base.marks_dead and not _disputes(game)):
        return allowed & ~settled
    liberties = layout.around(dead & position._them) & ~(position._us | position._them)
    besiegers = layout.flood(layout.around(liberties) & position._us, position._us)
    return allowed & liberties or allowed & layout.around(besiegers)


def _disputes(game: GoGame) -> list[Ply[GoPosition]]:
    return [
        ply for ply in timeline_of(game).plies if ply.move is RESUME and ply.player == game.turn
    ]


def _verdict(game: GoGame, effort: Effort) -> GoMove:
    """Accept fair marks. Else resume, to capture the dead stones, but never without end."""
    position, disputes = game.position, _disputes(game)
    if len(disputes) >= _MOST_DISPUTES or (disputes and disputes[-1].before.key == position.key):
        return ACCEPT
    marked = position.score()
    fair = scoring.count(position, dead_by(position, _survey(position, effort, 3)))
    loss = (fair.margin - marked.margin) * (1 if position.turn == BLACK else -1)
    is_harmless = has_marks(timeline_of(game).plies) and fair.winner == marked.winner
    return ACCEPT if loss <= 0 or is_harmless else RESUME
