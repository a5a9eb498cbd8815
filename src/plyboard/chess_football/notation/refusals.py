"""Whether a move is legal, and if not, why."""

from typing import NamedTuple

from plyboard.chess_football.engine.generation import move_targets, pass_targets
from plyboard.chess_football.engine.lines import KING, LINES, PATTERNS
from plyboard.chess_football.engine.move import ChessFootballMove
from plyboard.chess_football.engine.pitch import AREAS, BIT, COORDS, NAMES
from plyboard.chess_football.engine.state import EMPTY, State
from plyboard.errors import IllegalMoveError


class Cause(NamedTuple):
    """Why a move is refused, with the square of a piece that is in its way."""

    reason: str
    words: str
    blocker: int | None = None


def refusal(state: State, move: ChessFootballMove) -> IllegalMoveError | None:
    """The reason to refuse a move, or `None`."""
    if state.is_over:
        return IllegalMoveError("the game is over", "game-over")
    cause = None if move.kind == "end" else _cause(state, move)
    if cause is None:
        return None
    return IllegalMoveError(
        f"{move} is illegal: {cause.words}",
        cause.reason,
        piece=COORDS[move.origin_index],
        target=COORDS[move.target_index],
        blocker=() if cause.blocker is None else COORDS[cause.blocker],
    )


def _cause(state: State, move: ChessFootballMove) -> Cause | None:
    origin, target, is_pass = move.origin_index, move.target_index, move.kind == "pass"
    if state.cells[origin] == EMPTY:
        return Cause("no-piece", f"there is no piece on {NAMES[origin]}")
    piece = _piece(state, origin)
    if BIT[origin] & state.them:
        owner = state.side_on(origin)
        return Cause("not-your-piece", f"{piece} is {owner}'s, and {state.turn} is to play")
    if is_pass and not (state.is_held and state.ball == origin):
        return Cause("no-ball", f"{piece} does not hold the ball")
    if not is_pass and BIT[origin] & state.moved:
        return Cause("already-moved", f"{piece} has moved in this turn already")
    if not BIT[target] & PATTERNS[state.kind_on(origin), origin]:
        return Cause("wrong-movement", f"{piece} has no line to {NAMES[target]}")
    if is_pass and not BIT[target] & pass_targets(state, origin):
        words = "the king may not be passed to until a rival has touched the ball"
        return Cause("keeper-blocked", words)
    if not is_pass and not BIT[target] & move_targets(state, origin):
        return _obstacle(state, origin, target)
    return None


def _obstacle(state: State, origin: int, target: int) -> Cause:
    """What stops a piece that moves along one of its own lines."""
    for at in LINES[origin, target][:-1]:
        if state.cells[at] != EMPTY:
            return Cause("blocked", f"{_piece(state, at)} is in the way", at)
    is_king, ends_in_area = state.kind_on(origin) == KING, BIT[target] & AREAS[state.turn]
    if is_king and not ends_in_area:
        return Cause("king-outside-area", "the king must stay in its area")
    if ends_in_area and not is_king:
        return Cause("own-area", "only the king may stop in its own area")
    is_rival_holder = state.is_held and state.ball == target and BIT[target] & state.them
    if not is_rival_holder:
        words = f"{NAMES[target]} is taken, and only a rival with the ball is tackled"
        return Cause("occupied", words, target)
    if state.kind_on(target) == KING:
        return Cause("tackles-king", "a king cannot be tackled", target)
    return Cause("no-room", f"there is no free square beside {NAMES[target]} for the tackled piece")


def _piece(state: State, at: int) -> str:
    return f"the {state.name_on(at)} on {NAMES[at]}"
