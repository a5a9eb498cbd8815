"""Three ways to play by rules of thumb, each with a style that a person can learn.

A style yields the moves that it would make, best first, and only the first of all is made.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from plyboard.chess_football.bot.tactics import (
    ball_winners,
    can_get_ball,
    clean_passes,
    rivals_turn,
    shot,
)
from plyboard.chess_football.engine.generation import carry_targets, passes_to, piece_moves
from plyboard.chess_football.engine.lines import BISHOP, KING, KNIGHT, QUEEN, ROOK
from plyboard.chess_football.engine.making import act, make
from plyboard.chess_football.engine.move import END, MOVES, ChessFootballMove
from plyboard.chess_football.engine.pitch import (
    BIT,
    INDEX,
    PITCH,
    RIVAL,
    WIDTH,
    set_of,
    steps_apart,
)
from plyboard.chess_football.engine.state import State
from plyboard.core.bits import lowest_first

Style = Callable[[State], Iterator[ChessFootballMove]]

_KING_STARTS = {"white": INDEX["E2"], "black": INDEX["E11"]}
_CAUTIOUS_MOVERS = 2  # The cautious style brings up support until this many pieces have moved.


def plan_turn(state: State, style: Style) -> tuple[ChessFootballMove, ...]:
    """Legal moves that finish the present turn; none once the match is over."""
    side, moves = state.turn, []
    while state.turn == side and not state.is_over:
        move = next(chain(_essentials(state), style(state), _clearances(state)), END)
        moves.append(move)
        state = make(state, move)
    return tuple(moves)


def direct(state: State) -> Iterator[ChessFootballMove]:
    """Run the ball at the goal, and send the other pieces after it."""
    if state.has_ball:
        yield from _runs(state)
        yield from _safe_passes(state, _knights(state), forward=True)
        yield from _safe_passes(state, state.us, forward=True)
    else:
        yield from _furthest_first(state, ball_winners(state))
    off_the_ball = [move for move in piece_moves(state) if move.origin_index != state.ball]
    for kinds in ((KNIGHT,), (QUEEN,), (ROOK, BISHOP)):
        moves = (move for move in off_the_ball if state.kind_on(move.origin_index) in kinds)
        yield from _closing_in(moves, _KING_STARTS[RIVAL[state.turn]])


def cautious(state: State) -> Iterator[ChessFootballMove]:
    """Carry only where no tackle reaches, pass once at most, and bring up support."""
    if state.has_ball:
        yield from (move for move in _runs(state) if _is_safe(state, move))
        is_pressed = not _is_safe(state, END)
        if not _has_passed(state):
            yield from _safe_passes(state, _knights(state), forward=not is_pressed)
            yield from _safe_passes(state, state.us, forward=not is_pressed)
        if is_pressed:
            yield from (move for move in _carries(state) if _is_safe(state, move))
    else:
        yield from _furthest_first(state, ball_winners(state))
    if state.moved.bit_count() < _CAUTIOUS_MOVERS:
        yield from _closing_in(piece_moves(state), state.ball)


def passing(state: State) -> Iterator[ChessFootballMove]:
    """Pass to a knight, to anyone further up, or into space."""
    if state.has_ball:
        yield from _safe_passes(state, _knights(state), forward=True)
        yield from _runs(state)
        yield from _safe_passes(state, state.us, forward=True)
        yield from _safe_passes(state, ~state.us, forward=True)
    else:
        yield from _furthest_first(state, ball_winners(state))
        yield from _closing_in(piece_moves(state), state.ball)


def _essentials(state: State) -> Iterator[ChessFootballMove]:
    """What all three do before their style has a say: shoot, release, tackle and block."""
    if goal := shot(state):
        yield goal
    if state.has_ball:
        if state.must_release == state.turn and state.kind_on(state.ball) == KING:
            yield from _safe_passes(state, state.us)
            yield from _safe_passes(state, ~state.us)
            yield from _clean_passes(state, PITCH)
    elif state.is_held:
        tackles = ball_winners(state)
        yield from sorted(tackles, key=lambda move: _ranks_to_go(state, move.origin_index))
        if shot(rivals_turn(state)):
            yield from _saves(state)


def _saves(state: State) -> Iterator[ChessFootballMove]:
    """The moves that leave the rival no shot: blocks first, and then the king's own."""
    king = state.king(state.turn)
    for move in sorted(piece_moves(state), key=lambda move: move.origin_index == king):
        if not shot(rivals_turn(_after(state, move))):
            yield move


def _clearances(state: State) -> Iterator[ChessFootballMove]:
    """The last resort. A holder can be out of all reach, and sitting there would stop the match."""
    has_carried = BIT[state.ball] & state.moved
    if state.has_ball and not has_carried and not _has_passed(state):
        yield from _safe_passes(state, PITCH, forward=True)
        yield from _clean_passes(state, PITCH)


def _runs(state: State) -> list[ChessFootballMove]:
    """The holder's moves to a square from which it can shoot in this turn, or else forward."""
    carries = _carries(state)
    before_a_shot = [
        move for move in carries if state.points_left > 1 and shot(_after(state, move))
    ]
    return before_a_shot or [move for move in carries if _is_forward(state, move)]


def _carries(state: State) -> list[ChessFootballMove]:
    """The holder's moves, the furthest first."""
    moves = (MOVES[state.ball][target] for target in lowest_first(carry_targets(state)))
    return _furthest_first(state, moves)


def _clean_passes(state: State, targets: int) -> list[ChessFootballMove]:
    """The passes to some squares that no rival intercepts, the furthest first."""
    return _furthest_first(state, passes_to(state, targets & clean_passes(state)))


def _safe_passes(
    state: State, targets: int, *, forward: bool = False
) -> Iterator[ChessFootballMove]:
    for move in _clean_passes(state, targets):
        if (not forward or _is_forward(state, move)) and _is_safe(state, move):
            yield move


def _closing_in(moves: Iterable[ChessFootballMove], aim: int) -> list[ChessFootballMove]:
    """Those of some moves that get nearer to a square, the nearest first."""

    def distance_after(move: ChessFootballMove) -> int:
        return steps_apart(move.target_index, aim)

    nearer = (move for move in moves if distance_after(move) < steps_apart(move.origin_index, aim))
    return sorted(nearer, key=distance_after)


def _furthest_first(state: State, moves: Iterable[ChessFootballMove]) -> list[ChessFootballMove]:
    """Moves by how far up the pitch they end, and then by how near to the rival king."""
    goal = state.king(RIVAL[state.turn])

    def distances(move: ChessFootballMove) -> tuple[int, int]:
        return _ranks_to_go(state, move.target_index), steps_apart(move.target_index, goal)

    return sorted(moves, key=distances)


def _ranks_to_go(state: State, at: int) -> int:
    """The ranks between a square and the one on which the rival king starts."""
    return abs(at // WIDTH - _KING_STARTS[RIVAL[state.turn]] // WIDTH)


def _is_forward(state: State, move: ChessFootballMove) -> bool:
    return _ranks_to_go(state, move.target_index) < _ranks_to_go(state, move.origin_index)


def _is_safe(state: State, move: ChessFootballMove) -> bool:
    """Whether no rival's next move gets the ball after this one."""
    return not can_get_ball(rivals_turn(_after(state, move)))


def _has_passed(state: State) -> bool:
    """Whether this turn has had a pass, which shows in more points spent than pieces moved."""
    return state.rules.action_points - state.points_left > state.moved.bit_count()


def _knights(state: State) -> int:
    return set_of(at for at in lowest_first(state.us) if state.kind_on(at) == KNIGHT)


def _after(state: State, move: ChessFootballMove) -> State:
    """The state straight after a move, still in the same turn."""
    after, _ = act(state, move)
    return after
