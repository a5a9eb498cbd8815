"""The computer player: it looks for a goal in this turn, and failing that for the best turn.

Five actions of a hundred choices each are too many to try. So goals are found by working back
from the rival king, and other turns by a beam search that asks the same of the rival's reply.
"""

import heapq
import math
from collections.abc import Mapping
from contextlib import suppress

from plyboard.chess_football.bot.evaluation import evaluate
from plyboard.chess_football.bot.goals import GoalSearch
from plyboard.chess_football.bot.tactics import ball_winners, rivals_turn, shot
from plyboard.chess_football.engine.generation import legal_moves
from plyboard.chess_football.engine.making import act
from plyboard.chess_football.engine.move import END, ChessFootballMove
from plyboard.chess_football.engine.state import State
from plyboard.search import Effort, Exhausted, Limits

LEVELS = {
    "easy": Limits(400, depth=2),
    "medium": Limits(3_000, depth=3),
    "strong": Limits(25_000, depth=5),
}
_WIDTHS = {"easy": (1,), "medium": (1,), "strong": (1, 4)}
_TIMED_WIDTHS = (1, 4, 16, 64, 256)
_NOISE = {"easy": 80, "medium": 10, "strong": 2}  # How far each level misjudges, so that it varies.
_GOAL_AGAINST = 1_000
_PER_ACTION_OF_THE_GOAL = 60


class Search:
    """One search, which looks `depth` actions ahead for each side."""

    def __init__(self, effort: Effort) -> None:
        self._effort = effort
        self._depth = effort.limit(LEVELS)
        self._goals = GoalSearch(effort, self._depth)
        self._best_move = END
        self._best_value = -math.inf
        self._values: dict[State, float] = {}
        self._risks: dict[State, int] = {}

    def best(self, state: State) -> ChessFootballMove:
        """The first move of the best turn that is found."""
        effort = self._effort
        self._best_move = shot(state) or next(ball_winners(state), END)
        is_timed = effort.level == "strong" and effort.seconds is not None
        with suppress(Exhausted):
            if line := self._goals.quickest(state):
                return line[0]
            for width in _TIMED_WIDTHS if is_timed else _WIDTHS[effort.level]:
                self._beam_search(state, width)
        return self._best_move

    def _beam_search(self, root: State, width: int) -> None:
        """Extend the `width` best turns by one action at a time, noting the best of all."""
        beam: Mapping[State, ChessFootballMove | None] = {root: None}
        for _ in range(min(self._depth, root.points_left)):
            first_moves = {}
            for state, first_move in beam.items():
                for move in legal_moves(state):
                    after, _event = act(state, move)
                    first_moves[after] = first_move or move
            beam = self._best_turns(first_moves, width)

    def _best_turns(
        self, first_moves: Mapping[State, ChessFootballMove], width: int
    ) -> dict[State, ChessFootballMove]:
        """The `width` best of some turns that can go on, each with the move that began it."""
        # The risk is dear to work out and only lowers a value, so it waits until a state is on
        # top of the heap. A cost is minus a value, and the number keeps ties in their order.
        heap = [(-self._value(state), False, n, state) for n, state in enumerate(first_moves)]
        heapq.heapify(heap)
        best: dict[State, ChessFootballMove] = {}
        while heap and len(best) < width:
            cost, includes_risk, n, state = heapq.heappop(heap)
            if not includes_risk:
                heapq.heappush(heap, (cost + self._risk(state), True, n, state))
                continue
            if -cost > self._best_value:
                self._best_move, self._best_value = first_moves[state], -cost
            if state.points_left:
                best[state] = first_moves[state]
        return best

    def _value(self, state: State) -> float:
        """The worth of ending the turn here, if the rival then has no goal."""
        self._effort.spend()
        finished = state.copy()
        finished.points_left = 0
        value = self._values.get(finished)
        if value is None:
            noise = self._effort.random.random() * _NOISE[self._effort.level]
            value = self._values[finished] = evaluate(finished) + noise
        return value

    def _risk(self, state: State) -> int:
        """The price of the rival's goal after this turn: the fewer its actions, the higher."""
        reply = rivals_turn(state)
        risk = self._risks.get(reply)
        if risk is None:
            line = self._goals.quickest(reply)
            risk = _GOAL_AGAINST - _PER_ACTION_OF_THE_GOAL * len(line) if line else 0
            self._risks[reply] = risk
        return risk
