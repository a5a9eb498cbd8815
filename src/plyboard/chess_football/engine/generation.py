"""Where pieces can move and pass, and the list of legal moves."""

from collections.abc import Iterable

from plyboard.chess_football.engine.lines import KING, PATTERNS, reach
from plyboard.chess_football.engine.move import END, MOVES, PASSES, ChessFootballMove
from plyboard.chess_football.engine.pitch import AREAS, BIT, COORDS, EAST, NORTH, SOUTH, WEST
from plyboard.chess_football.engine.state import State
from plyboard.core.bits import lowest_first

_DISPLACEMENT_ORDER = (EAST, WEST, NORTH, SOUTH)


def legal_moves(state: State) -> list[ChessFootballMove]:
    """Every piece's move, then every pass, then the end of the turn; none once it is over."""
    if state.is_over:
        return []
    moves = piece_moves(state)
    if state.has_ball:
        moves += passes_to(state, pass_targets(state, state.ball))
    moves.append(END)
    return moves


def piece_moves(state: State) -> list[ChessFootballMove]:
    """The moves and tackles of the pieces that have not yet moved in this turn."""
    return [
        MOVES[origin][target]
        for origin in lowest_first(state.us & ~state.moved)
        for target in lowest_first(move_targets(state, origin))
    ]


def passes_to(state: State, targets: int) -> list[ChessFootballMove]:
    """The holder's passes to a set of squares."""
    passes = PASSES[state.ball]
    return [passes[target] for target in lowest_first(targets)]


def move_targets(state: State, at: int) -> int:
    """Where the piece on a square can go, whoever has the turn and whether or not it has moved."""
    # The search spends much of its time here, so this does without `kind_on` and `side_on`.
    letter, occupied = state.cells[at], state.us | state.them
    kind, area = letter.lower(), AREAS["white" if letter.isupper() else "black"]
    reached = reach(kind, at, occupied) & (area if kind == KING else ~area)
    ball = BIT[state.ball]
    if state.is_held and reached & ball and _can_tackle(state, at):
        return (reached & ~occupied) | ball
    return reached & ~occupied


def carry_targets(state: State) -> int:
    """Where the holder of the side to play can still go in this turn."""
    return 0 if BIT[state.ball] & state.moved else move_targets(state, state.ball)


def pass_targets(state: State, at: int) -> int:
    """Where the piece on a square could aim, if it had the ball and the turn."""
    targets, side = PATTERNS[state.kind_on(at), at], state.side_on(at)
    return targets & ~BIT[state.king(side)] if state.keeper_blocked == side else targets


def displacement(state: State, tackler: int) -> int | None:
    """Where a tackle from a square sends the holder, if there is room."""
    occupied = (state.us | state.them) & ~BIT[tackler]
    return first_free_beside(state.ball, _DISPLACEMENT_ORDER, occupied)


def first_free_beside(at: int, steps: Iterable[int], occupied: int) -> int | None:
    """The first of some neighbours of a square that is on the pitch and free."""
    for step in steps:
        if at + step in COORDS and not BIT[at + step] & occupied:
            return at + step
    return None


def _can_tackle(state: State, at: int) -> bool:
    """Whether a piece that reaches the holder may take the ball from it."""
    is_rival = state.cells[state.ball].isupper() != state.cells[at].isupper()
    return is_rival and state.kind_on(state.ball) != KING and displacement(state, at) is not None
