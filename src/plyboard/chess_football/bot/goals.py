"""The search for a goal within one turn, which works back from the rival king."""

from collections.abc import Iterator, Sequence

from plyboard.chess_football.bot.tactics import ball_winners, clean_passes, shot
from plyboard.chess_football.engine.generation import carry_targets, move_targets
from plyboard.chess_football.engine.lines import LINES, reach, reach_from_any
from plyboard.chess_football.engine.making import act
from plyboard.chess_football.engine.move import MOVES, PASSES, ChessFootballMove
from plyboard.chess_football.engine.pitch import BIT, RIVAL
from plyboard.chess_football.engine.state import State
from plyboard.core.bits import lowest_first
from plyboard.search import Effort

Turn = tuple[ChessFootballMove, ...]
"""Actions that one side makes in a row."""

_NODE_WORK = 3  # A node of this search costs as much as evaluating this many states.


class GoalSearch:
    """Finds goals of at most `depth` actions, and remembers where there is none."""

    def __init__(self, effort: Effort, depth: int) -> None:
        self._effort = effort
        self._depth = depth
        self._goalless: set[tuple[State, int]] = set()

    def quickest(self, state: State) -> Turn:
        """The fewest moves with which the side to play scores in this turn; or none."""
        line: Turn = ()
        points = min(self._depth, state.points_left)
        while points and (shorter := self._within(state, points)):
            line, points = shorter, len(shorter) - 1
        return line

    def quickest_from(self, state: State, first_moves: Sequence[ChessFootballMove]) -> Turn:
        """As `quickest`, for a turn that must begin with one of some moves."""
        line = self.quickest(state)
        if not line or line[0] in first_moves:
            return line
        lines = []
        for move in first_moves:
            after, event = act(state, move)
            if event == "goal":
                return (move,)
            if rest := self.quickest(after):
                lines.append((move, *rest))
        return min(lines, key=len, default=())

    def _within(self, state: State, points: int) -> Turn:
        """Moves that score within so many points, each of which touches the ball; or none."""
        if goal := shot(state):
            return (goal,)
        if points < 2 or (state, points) in self._goalless:
            return ()
        self._effort.spend(_NODE_WORK)
        moves = _promising(state, points - 1) if state.has_ball else ball_winners(state)
        for move in moves:
            after, _ = act(state, move)
            if after.points_left and (rest := self._within(after, points - 1)):
                return (move, *rest)
        self._goalless.add((state, points))
        return ()


def _promising(state: State, points: int) -> Iterator[ChessFootballMove]:
    """The holder's moves and passes after which a goal may take no more than so many points.

    This works back from the king on sets of squares, one point a round. It lets a piece be in two
    places, so it promises too much, and the caller plays each line out.
    """
    them, ball = state.them, state.ball
    goal = state.king(RIVAL[state.turn])
    team = [(at, state.cells[at].lower()) for at in lowest_first(state.us)]
    runs = {at: move_targets(state, at) for at in lowest_first(state.us & ~state.moved)}
    # `scoring` has, for each kind, the squares from which its passes lead to a goal in time.
    # `scoring_sooner` is the same for one point less, which leaves a point to move there.
    scoring = {kind: reach(kind, goal, them) & ~them for _, kind in team}
    scoring_sooner = dict.fromkeys(scoring, 0)
    aims = 0  # The squares to which a pass leads to a goal in time.
    for rounds_left in reversed(range(points)):
        aims = 0
        for at, kind in team:
            run_ends = runs.get(at, 0) & scoring_sooner[kind]
            if run_ends or BIT[at] & scoring[kind]:
                aims |= BIT[at]
            for end in lowest_first(run_ends):  # A ball anywhere on the way there is taken along.
                for passed in LINES[at, end]:
                    aims |= BIT[passed]
        if rounds_left:
            scoring_sooner = scoring
            scoring = {
                kind: squares | (reach_from_any(kind, aims, them) & ~them)
                for kind, squares in scoring_sooner.items()
            }
    for target in lowest_first(carry_targets(state) & scoring[state.kind_on(ball)]):
        yield MOVES[ball][target]
    for target in lowest_first(clean_passes(state) & aims):
        yield PASSES[ball][target]
