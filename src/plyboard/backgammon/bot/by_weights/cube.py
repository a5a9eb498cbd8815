"""The cube by rules of thumb: Keith's count in a race, and else fixed chances."""

from plyboard.backgammon.bot.evaluation import Evaluator
from plyboard.backgammon.engine.sides import has_contact, keith_count
from plyboard.backgammon.engine.state import State, roller_first

_CHANCE_TO_DOUBLE, _CHANCE_TO_TAKE = 0.7, 0.25
# In a race, the side on roll doubles or redoubles up to these deficits, and the other takes from
# the last one on.
_DEFICIT_TO_DOUBLE, _DEFICIT_TO_REDOUBLE, _DEFICIT_TO_TAKE = 4, 3, 2


def cube_action(state: State, level: str, scorer: Evaluator) -> str:
    """The move of a side that may double, or that has been doubled."""
    if state.phase == "before-roll":
        return "double" if _doubles(state, level, scorer) else "roll"
    return "take" if _takes(state, level, scorer) else "drop"


def _doubles(state: State, level: str, scorer: Evaluator) -> bool:
    """Whether the side on roll, which may double, does."""
    match, seat = state.match, state.seat
    if not _minds_the_cube(state, level):
        return False
    if level == "strong" and match.rules.points:
        if match.cube >= match.to_go(seat):  # A double could only help the opponent.
            return False
        if match.cube >= match.to_go(1 - seat):  # A loss ends the match as it is.
            return True
    if not _is_race(state):
        return scorer.chance_on_roll(*roller_first(state)) >= _CHANCE_TO_DOUBLE
    return _deficit(state) <= (_DEFICIT_TO_DOUBLE if match.owner is None else _DEFICIT_TO_REDOUBLE)


def _takes(state: State, level: str, scorer: Evaluator) -> bool:
    """Whether the side that is offered a double or a beaver takes it."""
    if not _minds_the_cube(state, level):
        return True
    if level == "strong" and 0 < state.match.to_go(state.seat) <= state.match.cube:
        return True  # A drop would lose the match.
    rollers_chance = scorer.chance_on_roll(*roller_first(state))
    if state.phase == "beaver-offered":
        return rollers_chance >= _CHANCE_TO_TAKE
    if _is_race(state):
        return _deficit(state) >= _DEFICIT_TO_TAKE
    return 1 - rollers_chance >= _CHANCE_TO_TAKE


def _minds_the_cube(state: State, level: str) -> bool:
    """The thresholds are for two dice and opposed sides, and `easy` knows only those of a race."""
    if level == "random" or state.variant.dice != 2 or state.variant.direction == "same":
        return False
    return level != "easy" or _is_race(state)


def _is_race(state: State) -> bool:
    return not has_contact(state.variant, *state.sides)


def _deficit(state: State) -> int:
    """By how much the Keith count of the side on roll exceeds the other's."""
    mine, theirs = roller_first(state)
    return keith_count(mine, on_roll=True) - keith_count(theirs, on_roll=False)
