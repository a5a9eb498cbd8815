"""Why a move is not legal, in words."""

from __future__ import annotations

from collections.abc import Sequence

from plyboard.checkers.engine.chains import chains, chains_from, chains_through
from plyboard.checkers.engine.generation import legal_moves, must_capture, plain_moves
from plyboard.checkers.engine.move import CheckersMove, Route
from plyboard.checkers.engine.squares import Layout
from plyboard.checkers.engine.state import State, item_on
from plyboard.core.checks import listed
from plyboard.errors import IllegalMoveError
from plyboard.rules.refusals import reworded

_MOST_LISTED = 8


def of_squares(
    state: State, squares: Route, fitting: Sequence[CheckersMove], *, is_capture: bool
) -> IllegalMoveError:
    """The refusal of some squares, given the legal moves that they fit."""
    error, coords = _cause(state, squares, fitting, is_capture=is_capture), state.layout.coords
    return reworded(error, str(error), piece=coords[squares[0]], target=coords[squares[-1]])


def _cause(
    state: State, squares: Route, fitting: Sequence[CheckersMove], *, is_capture: bool
) -> IllegalMoveError:
    names, legal, start = state.layout.names, legal_moves(state), squares[0]
    text = ("x" if is_capture else "-").join([names[square] for square in squares])
    origin = names[start]
    if not legal:
        return IllegalMoveError("the game is over", "game-over")
    if len(fitting) > 1:
        return IllegalMoveError(f"{text} is ambiguous: it fits {_some(fitting)}", "ambiguous")
    if state.them >> start & 1:
        message = f"the piece on {origin} is {state.side.opponent.player}'s"
        return IllegalMoveError(f"{message}, and {state.turn} is to play", "not-your-piece")
    if not state.us >> start & 1:
        return IllegalMoveError(f"there is no piece on {origin}", "no-piece")
    if not must_capture(state):
        if is_capture:
            return IllegalMoveError(f"the piece on {origin} has nothing to capture", "no-capture")
        return _blocked(state, squares, text) or _wrong_movement(state, start, text)
    is_step = any(step.route == squares for step in plain_moves(state, start))
    if not is_step and (error := _too_short(state, squares, text) or _unfinished(state, squares)):
        return error
    message = f"{text} is not legal: a capture is compulsory ({_some(legal)})"
    return IllegalMoveError(message, "must-capture", required=_origins(legal))


def _too_short(state: State, squares: Route, text: str) -> IllegalMoveError | None:
    """The refusal of a complete capture, which can only be that another one takes more."""
    meant, legal = chains_through(state, squares), legal_moves(state)
    if not meant:
        return None
    taken = max(move.taken.bit_count() for move in meant)
    most = legal[0].taken.bit_count()
    message = f"{text} takes {taken}, and a longer capture takes {most} ({_some(legal)})"
    return IllegalMoveError(message, "longer-capture", required=_origins(legal))


def _unfinished(state: State, squares: Route) -> IllegalMoveError | None:
    """The refusal of a capture that stops where the piece must jump on."""
    layout, legal = state.layout, legal_moves(state)
    going_on = chains_from(state, squares) or [
        move for move in chains(state, 1 << squares[0]) if _stops_short(layout, squares, move)
    ]
    if not going_on:
        return None
    message = f"the capture is unfinished: it may not stop on {layout.names[squares[-1]]}"
    suggested = set(going_on).intersection(legal) or set(legal)
    return IllegalMoveError(
        f"{message} ({_some(sorted(suggested, key=str))})", "unfinished-capture"
    )


def _stops_short(layout: Layout, squares: Route, move: CheckersMove) -> bool:
    """Whether some squares follow a capture, and end behind a victim that is not its last."""
    route, jumps, stop = move.route, len(squares) - 1, squares[-1]
    if jumps == 1 and stop in route[1:-1]:  # Two ends may stand for several jumps.
        return True
    if len(squares) >= len(route) or route[:jumps] != squares[:jumps]:
        return False
    last_victim = move.victims()[jumps - 1]
    return stop in layout.ray(last_victim, layout.direction(route[jumps - 1], route[jumps]))


def _blocked(state: State, squares: Route, text: str) -> IllegalMoveError | None:
    """The refusal of a step that the piece could make on an empty board."""
    if len(squares) != 2:
        return None
    layout, (start, end) = state.layout, squares
    is_king, direction = state.kings >> start & 1, layout.direction(start, end)
    if direction not in (layout.directions if is_king else state.side.step_directions):
        return None
    passed = range(start + direction, end + direction, direction)
    if len(passed) > 1 and not (is_king and layout.variant.flying_kings):
        return None
    blocker = next(square for square in passed if state.occupied >> square & 1)
    message = f"{text} is blocked by the piece on {layout.names[blocker]}"
    return IllegalMoveError(message, "blocked", blocker=layout.coords[blocker])


def _wrong_movement(state: State, start: int, text: str) -> IllegalMoveError:
    """The refusal that says how the piece on a square does move."""
    variant, piece = state.layout.variant, item_on(state, start).name
    is_king = piece == "king"
    if variant.diagonal:
        how = "diagonally" if is_king else "diagonally forward"
    else:
        how = "along a rank or a file" if is_king else "forward or sideways"
    reach = "" if is_king and variant.flying_kings else "one square "
    return IllegalMoveError(f"{text} is not legal: a {piece} moves {reach}{how}", "wrong-movement")


def _origins(moves: Sequence[CheckersMove]) -> list[str]:
    return sorted({move.origin for move in moves})


def _some(moves: Sequence[CheckersMove]) -> str:
    """The first few moves in words, with a count of the rest."""
    more = len(moves) - _MOST_LISTED
    return listed(moves[:_MOST_LISTED]) + (f" and {more:,} more" if more > 0 else "")
