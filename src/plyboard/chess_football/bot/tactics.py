"""What every computer player asks of a state: who can win the ball, and who can score."""

from collections.abc import Iterator

from plyboard.chess_football.engine.generation import move_targets, pass_targets
from plyboard.chess_football.engine.lines import KNIGHT, LINES, PATTERNS, QUEEN, reach
from plyboard.chess_football.engine.making import end_turn
from plyboard.chess_football.engine.move import MOVES, PASSES, ChessFootballMove
from plyboard.chess_football.engine.pitch import BIT, RIVAL
from plyboard.chess_football.engine.state import State
from plyboard.core.bits import lowest_first


def ball_winners(state: State) -> Iterator[ChessFootballMove]:
    """The moves that win the ball for the side to play: tackles, or pick-ups."""
    ball = state.ball
    in_line = PATTERNS[QUEEN, ball] | PATTERNS[KNIGHT, ball]
    for origin in lowest_first(state.us & ~state.moved & in_line):
        if BIT[ball] & PATTERNS[state.kind_on(origin), origin]:
            for target in lowest_first(move_targets(state, origin)):
                if ball in LINES[origin, target]:
                    yield MOVES[origin][target]


def can_get_ball(state: State) -> bool:
    """Whether the side to play has the ball, or is one move from it."""
    return state.has_ball or any(ball_winners(state))


def clean_passes(state: State) -> int:
    """Where the holder of the side to play can pass with no rival in the way."""
    free = reach(state.kind_on(state.ball), state.ball, state.them) & ~state.them
    return free & pass_targets(state, state.ball)


def shot(state: State) -> ChessFootballMove | None:
    """The pass that scores at once, if there is one."""
    goal, ball = state.king(RIVAL[state.turn]), state.ball
    if state.has_ball and BIT[goal] & reach(state.kind_on(ball), ball, state.them):
        return PASSES[ball][goal]
    return None


def rivals_turn(state: State) -> State:
    """The state if the turn ended here."""
    after, _ = end_turn(state)
    return after
