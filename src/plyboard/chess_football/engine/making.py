"""From one `State` to the next. These functions trust the moves that they are given.

A move has up to three stages: the action itself, the end of the turn, and the counting of a goal.
"""

from typing import Literal

from plyboard.chess_football.engine.generation import displacement, first_free_beside
from plyboard.chess_football.engine.lines import KING, LINES
from plyboard.chess_football.engine.move import ChessFootballMove
from plyboard.chess_football.engine.pitch import AREAS, BIT, EAST, NORTH, RIVAL, SOUTH, WEST
from plyboard.chess_football.engine.state import EMPTY, KINGS, State, kick_off

Event = Literal["move", "tackle", "pass", "interception", "goal", "end"]
"""What an action turned out to be."""
Penalty = Literal["release", "offside"]
"""How a side can lose the ball as its turn ends."""

_DROP_ORDER = (NORTH, SOUTH, EAST, WEST, NORTH + EAST, SOUTH + WEST, SOUTH + EAST, NORTH + WEST)


def make(state: State, move: ChessFootballMove) -> State:
    """The state after a move and all that follows from it."""
    state, event = act(state, move)
    if not state.points_left:
        state, _ = end_turn(state)
    return count_goal(state) if event == "goal" else state


def act(state: State, move: ChessFootballMove) -> tuple[State, Event]:
    """The state straight after a move, and what it was. With no points left, the turn must end."""
    if move.kind == "move":
        return _move_piece(state, move.origin_index, move.target_index)
    if move.kind == "pass":
        return _pass_ball(state, move.origin_index, move.target_index)
    after = state.copy()
    after.points_left = 0
    return after, "end"


def end_turn(state: State) -> tuple[State, Penalty | None]:
    """The other side's turn, and the penalty that came first, if any."""
    side, rival = state.turn, RIVAL[state.turn]
    after = state.copy()
    after.turn, after.us, after.them = rival, state.them, state.us
    after.moved = 0
    after.points_left = state.rules.action_points
    after.turn_number += 1
    if _keeper_holds(state):
        if state.must_release == side:
            _force_release(after, side)
            return after, "release"
        after.must_release = side
        return after, None
    if state.must_release == side:
        after.must_release = None
    if state.rules.offside and state.has_ball and BIT[state.ball] & AREAS[rival]:
        after.ball = state.king(rival)
        _unblock_keeper(after, side)
        return after, "offside"
    return after, None


def count_goal(state: State) -> State:
    """From a ball in the net, and the beaten side to play, to its kick-off or the match's end."""
    white, black = state.score
    score = (white + 1, black) if state.turn == "black" else (white, black + 1)
    after = state.copy() if state.rules.goals in score else kick_off(state.turn, state.rules)
    after.score = score
    return after


def displaced_square(before: State, after: State) -> int | None:
    """Where the action between two states of one turn sent a tackled piece, if it was a tackle."""
    arrived = after.them & ~before.them
    return arrived.bit_length() - 1 if arrived else None


def _move_piece(state: State, origin: int, target: int) -> tuple[State, Event]:
    after = state.copy()
    after.cells = _put(_put(state.cells, origin, EMPTY), target, state.cells[origin])
    after.us ^= BIT[origin] | BIT[target]
    after.moved |= BIT[target]
    after.points_left -= 1
    event: Event = "move"
    victim = state.cells[target]
    if victim != EMPTY and (aside := displacement(state, origin)) is not None:
        event = "tackle"
        after.cells = _put(after.cells, aside, victim)
        after.them ^= BIT[target] | BIT[aside]
        _unblock_keeper(after, RIVAL[state.turn])
    elif state.is_held:
        if state.ball == origin:
            after.ball = target
    elif state.ball in LINES[origin, target]:
        after.ball, after.is_held = target, True
        _unblock_keeper(after, RIVAL[state.turn])
    if after.points_left == 1 and state.must_release == state.turn and _keeper_holds(after):
        after.points_left = 0  # The last point goes to the forced release.
    return after, event


def _pass_ball(state: State, origin: int, target: int) -> tuple[State, Event]:
    after = state.copy()
    for at in LINES[origin, target]:
        if BIT[at] & state.them:
            is_goal = state.kind_on(at) == KING
            after.ball, after.is_held = at, not is_goal
            after.points_left = 0
            _unblock_keeper(after, state.turn)
            return after, "goal" if is_goal else "interception"
    after.ball, after.is_held = target, state.cells[target] != EMPTY
    after.points_left -= 1
    if state.kind_on(origin) == KING:
        after.keeper_blocked = state.turn
        if state.must_release == state.turn:
            after.must_release = None
    return after, "pass"


def _keeper_holds(state: State) -> bool:
    """Whether the king of the side to play holds the ball."""
    return state.is_held and state.cells[state.ball] == KINGS[state.turn]


def _force_release(after: State, side: str) -> None:
    """In a state that is being made, drop the ball beside the king, or else under it."""
    beside = first_free_beside(after.ball, _DROP_ORDER, after.us | after.them)
    if beside is not None:
        after.ball = beside
    after.is_held = False
    after.must_release = None
    after.keeper_blocked = side


def _unblock_keeper(after: State, side: str) -> None:
    """In a state that is being made, let a side pass to its king, since a rival had the ball."""
    if after.keeper_blocked == side:
        after.keeper_blocked = None


def _put(cells: str, at: int, letter: str) -> str:
    return f"{cells[:at]}{letter}{cells[at + 1 :]}"
