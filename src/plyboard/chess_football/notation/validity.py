"""The checks that a state which came from outside makes sense."""

from plyboard.chess_football.engine.lines import KING
from plyboard.chess_football.engine.pitch import AREAS, BIT, NAMES, PLAYERS
from plyboard.chess_football.engine.state import EMPTY, KINGS, PIECES, State
from plyboard.core import checks
from plyboard.core.bits import lowest_first
from plyboard.errors import OptionError

MAX_TEAM = 16
"""The most pieces of one side."""
MAX_TURN_NUMBER = 10**9
"""The highest turn number of a start position."""

_KINDS = {name: kind for kind, name in PIECES.items()}


def letter_of(name: object, side: object) -> str:
    """The letter of a piece that is named in words."""
    kind = _KINDS[checks.one_of("piece", name, _KINDS)]
    return kind.upper() if checks.one_of("side", side, PLAYERS) == "white" else kind


def checked(state: State) -> State:
    """The state, if the rules can be played from it."""
    for side in PLAYERS:
        if (kings := state.cells.count(KINGS[side])) != 1:
            raise OptionError(f"{side} has {kings} kings, and needs one")
        if not BIT[state.king(side)] & AREAS[side]:
            raise OptionError(f"{side}'s king on {NAMES[state.king(side)]} is outside its area")
    if max(state.us.bit_count(), state.them.bit_count()) > MAX_TEAM:
        raise OptionError(f"a side has over {MAX_TEAM} pieces")
    if not state.is_held and state.kind_on(state.ball) not in (EMPTY, KING):
        raise OptionError(f"the ball is loose under the piece on {NAMES[state.ball]}")
    if wrongly_marked := state.moved & ~state.us:
        square = NAMES[next(lowest_first(wrongly_marked))]
        raise OptionError(f"{square} is marked as moved, and is no piece of the side to play")
    rules = state.rules
    checks.whole_number("the start's action points", state.points_left, 1, rules.action_points)
    checks.whole_number("the turn number", state.turn_number, 1, MAX_TURN_NUMBER)
    white, black = state.score
    if max(white, black) > rules.goals or min(white, black) == rules.goals:
        raise OptionError(f"a match to {rules.goals} cannot stand {white}:{black}")
    return state
