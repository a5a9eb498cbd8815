"""What every computer player asks of a position: who can win the ball, and who can score."""

from collections.abc import Iterator

from plyboard.chess_football.engine import Play, State, end_turn, move_targets, pass_targets
from plyboard.chess_football.pitch import LINES, PATTERNS, RIVAL, reach, squares_of


def takes(state: State) -> Iterator[Play]:
    """The moves that win the ball for the side to play: tackles, or pick-ups."""
    ball = state.ball
    for origin in squares_of(state.us & ~state.moved & (PATTERNS["q", ball] | PATTERNS["n", ball])):
        if PATTERNS[state.kind(origin), origin] >> ball & 1:
            for target in squares_of(move_targets(state, origin)):
                if ball in LINES[origin, target]:
                    yield "move", origin, target


def carries(state: State) -> int:
    """Where the mover's holder can go."""
    return 0 if state.moved >> state.ball & 1 else move_targets(state, state.ball)


def clean_passes(state: State) -> int:
    """Where the mover's holder can pass with no rival in the way."""
    free = reach(state.kind(state.ball), state.ball, state.them) & ~state.them
    return free & pass_targets(state, state.ball)


def shot(state: State) -> Play | None:
    """The pass that scores at once, if there is one."""
    goal = state.king(RIVAL[state.side])
    if state.has_ball and reach(state.kind(state.ball), state.ball, state.them) >> goal & 1:
        return "pass", state.ball, goal
    return None


def handed_over(state: State) -> State:
    """The state if the turn ended here."""
    return end_turn(state)[0]
