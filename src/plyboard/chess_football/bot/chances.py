"""From the worth of a turn to the chance of winning the match."""

import math

from plyboard.chess_football.engine.state import State
from plyboard.search.chances import chance_of

_CHANCE_SCALE = 1130  # From `scripts/fit_chances.py`.


def next_goal_chance(score: float) -> float:
    """The chance that the next goal is scored by the side whose turn is worth so much."""
    return chance_of(score, _CHANCE_SCALE)


def goals_needed(state: State) -> tuple[int, int]:
    """The goals that the side to play still needs, and those that its rival needs."""
    white, black = (state.rules.goals - scored for scored in state.score)
    return (white, black) if state.turn == "white" else (black, white)


def match_chance(state: State, next_goal: float) -> float:
    """The chance of the side to play, if each goal after the next is as likely for either side."""
    ours, theirs = goals_needed(state)
    return next_goal * _race(ours - 1, theirs) + (1 - next_goal) * _race(ours, theirs - 1)


def _race(ours: int, theirs: int) -> float:
    """The chance of getting our goals first: of so many among the most that there can be."""
    most = ours + theirs - 1
    return math.ldexp(sum(math.comb(most, scored) for scored in range(ours, most + 1)), -most)
