"""How good a finished turn is, leaving aside whether the rival can then force a goal."""

import math

from plyboard.chess_football.bot.tactics import can_get_ball, clean_passes, rivals_turn
from plyboard.chess_football.engine.generation import carry_targets
from plyboard.chess_football.engine.lines import KING, KNIGHT, reach
from plyboard.chess_football.engine.pitch import AREAS, BIT, RIVAL, steps_apart
from plyboard.chess_football.engine.state import State
from plyboard.core.bits import lowest_first

# The ball is safe if the rival neither has it nor can get it in one move.
_SAFE_POSSESSION = 160
_SAFE_LOOSE_BALL = 20
_RIVALS_BALL = -120
_THREAT_WITHOUT_BALL = 0.4
_RIVALS_THREAT = 0.6

_BALL_COVERED = 30
_PER_DOUBLING_OF_OUTLETS = 20

_LINE_TO_GOAL = 14
_PER_MOVE_TO_A_LINE = 7
_MOST_MOVES_COUNTED = 2
_PER_KNIGHT_STEP_AWAY = 2
_PER_SLIDER_STEP_AWAY = 0.5


def evaluate(state: State) -> float:
    """How well a finished turn leaves its side: the ball first, then pieces that can shoot."""
    reply = rivals_turn(state)
    is_safe = not can_get_ball(reply)
    if state.has_ball:
        value = (_SAFE_POSSESSION if is_safe else 0) + _threat(state)
    else:
        value = (_SAFE_LOOSE_BALL if is_safe else _RIVALS_BALL) + _pressure(state, reply)
        value += _THREAT_WITHOUT_BALL * _threat(state)
    return value - _RIVALS_THREAT * _threat(reply)


def _pressure(state: State, reply: State) -> float:
    """How closely a side without the ball hems it in. Without this, a rival could run for ever."""
    occupied, area = state.us | state.them, AREAS[state.turn]
    covered = distance = 0
    for at in lowest_first(state.us):
        kind = state.kind_on(at)
        if kind == KING:
            covered |= reach(kind, at, occupied) & area
        else:
            covered |= reach(kind, at, occupied) & ~area
            distance += steps_apart(at, state.ball)
    pressure: float = (_BALL_COVERED if BIT[state.ball] & covered else 0) - distance
    if reply.has_ball:
        outlets = (carry_targets(reply) | (clean_passes(reply) & reply.us)) & ~covered
        pressure -= _PER_DOUBLING_OF_OUTLETS * math.log2(1 + outlets.bit_count())
    return pressure


def _threat(state: State) -> float:
    """How ready the side to play is to shoot, whoever has the ball."""
    goal, them = state.king(RIVAL[state.turn]), state.them
    total = 0.0
    for at in lowest_first(state.us):
        kind = state.kind_on(at)
        if kind == KING:
            continue
        shooting_squares = reach(kind, goal, them) & ~them
        if BIT[at] & shooting_squares:
            total += _LINE_TO_GOAL
        one_move_away = reach(kind, at, state.us | them) & shooting_squares
        total += _PER_MOVE_TO_A_LINE * min(one_move_away.bit_count(), _MOST_MOVES_COUNTED)
        per_step = _PER_KNIGHT_STEP_AWAY if kind == KNIGHT else _PER_SLIDER_STEP_AWAY
        total -= per_step * steps_apart(at, goal)
    return total
