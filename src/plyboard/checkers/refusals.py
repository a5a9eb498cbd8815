"""Why a move is not legal, in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from plyboard.checkers.move import CheckersMove, Route
from plyboard.checkers.moves import chains, chains_from, chains_through, plain_moves
from plyboard.core.checks import listed
from plyboard.errors import IllegalMoveError

if TYPE_CHECKING:
    from plyboard.checkers.position import CheckersPosition

_MOST_LISTED = 8


def explain(
    position: CheckersPosition, squares: Route, fitting: Sequence[CheckersMove], *, capture: bool
) -> IllegalMoveError:
    """The refusal of some squares, given the legal moves that they fit."""
    names, legal = position._side.layout.names, position.legal_moves()
    text = ("x" if capture else "-").join([names[at] for at in squares])
    origin = names[squares[0]]
    if not legal:
        return IllegalMoveError("the game is over", "game-over")
    if len(fitting) > 1:
        return IllegalMoveError(f"{text} is ambiguous: it fits {_some(fitting)}", "ambiguous")
    if position._them >> squares[0] & 1:
        message = f"the piece on {origin} is {position._side.other.player}'s"
        return IllegalMoveError(f"{message}, and {position.turn} is to play", "not-your-piece")
    if not position._us >> squares[0] & 1:
        return IllegalMoveError(f"there is no piece on {origin}", "no-piece")
    is_step = any(step._route == squares for step in plain_moves(position, squares[0]))
    if not legal[0]._taken:
        if capture:
            return IllegalMoveError(f"the piece on {origin} has nothing to capture", "no-capture")
        return _why_no_step(position, squares, text)
    if not is_step and (error := _why_no_chain(position, squares, text)):
        return error
    message = f"{text} is not legal: a capture is compulsory ({_some(legal)})"
    return IllegalMoveError(message, "must-capture")


def _why_no_chain(position: CheckersPosition, squares: Route, text: str) -> IllegalMoveError | None:
    legal, names = position.legal_moves(), position._side.layout.names
    if short := chains_through(position, squares):
        taken, most = max(move._taken.bit_count() for move in short), legal[0]._taken.bit_count()
        message = f"{text} takes {taken}, and a longer capture takes {most} ({_some(legal)})"
        return IllegalMoveError(message, "longer-capture")
    going_on = chains_from(position, squares) or [
        move for move in chains(position, 1 << squares[0]) if _stops_short(move, squares)
    ]
    if going_on:
        message = f"the capture is unfinished: it may not stop on {names[squares[-1]]}"
        best = set(going_on).intersection(legal) or set(legal)
        return IllegalMoveError(f"{message} ({_some(sorted(best, key=str))})", "unfinished-capture")
    return None


def _stops_short(move: CheckersMove, squares: Route) -> bool:
    """Whether some squares follow a capture, and end behind a victim that is not its last."""
    layout, route = move._layout, move._route
    depth = len(squares) - 1
    if depth == 1 and squares[1] in route[1:-1]:
        return True
    if depth >= len(route) - 1 or route[:depth] != squares[:depth]:
        return False
    behind = layout.ray(move._victims()[depth - 1], layout.way(*route[depth - 1 : depth + 1]))
    return squares[-1] in behind


def _why_no_step(position: CheckersPosition, squares: Route, text: str) -> IllegalMoveError:
    layout, start, end = position._side.layout, squares[0], squares[-1]
    is_king, way = position._kings >> start & 1, layout.way(start, end)
    if len(squares) == 2 and way and (is_king or way in position._side.man_ways):
        passed = range(start + way, end + way, way)
        if len(passed) == 1 or (is_king and layout.variant.flying_kings):
            blocker = next(at for at in passed if (position._us | position._them) >> at & 1)
            message = f"{text} is blocked by the piece on {layout.names[blocker]}"
            return IllegalMoveError(message, "blocked")
    if layout.variant.diagonal:
        how = "diagonally" if is_king else "diagonally forward"
    else:
        how = "along a rank or a file" if is_king else "forward or sideways"
    reach = "" if is_king and layout.variant.flying_kings else "one square "
    message = f"{text} is not legal: a {'king' if is_king else 'man'} moves {reach}{how}"
    return IllegalMoveError(message, "wrong-movement")


def _some(moves: Sequence[CheckersMove]) -> str:
    more = len(moves) - _MOST_LISTED
    return listed(moves[:_MOST_LISTED]) + (f" and {more:,} more" if more > 0 else "")
