"""The computer player: it looks for a goal in this turn, and failing that for the best turn.

Five actions of a hundred choices each are too many to try. So goals are found by working back
from the rival king, and other turns by a beam search that asks the same of the rival's reply.
"""

import heapq
import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from plyboard.chess_football.bot.chances import goals_needed, match_chance, next_goal_chance
from plyboard.chess_football.bot.evaluation import evaluate
from plyboard.chess_football.bot.goals import GoalSearch, Turn
from plyboard.chess_football.bot.tactics import ball_winners, rivals_turn, shot
from plyboard.chess_football.engine.generation import legal_moves
from plyboard.chess_football.engine.making import act
from plyboard.chess_football.engine.move import END, ChessFootballMove
from plyboard.chess_football.engine.state import State
from plyboard.search import Effort, Exhausted, Limits
from plyboard.search.findings import Findings, Line, capped, forced_ending

LEVELS = {
    "easy": Limits(400, depth=2),
    "medium": Limits(3_000, depth=3),
    "strong": Limits(25_000, depth=5),
}
_WIDTHS = {"easy": (1,), "medium": (1,), "strong": (1, 4)}
_TIMED_WIDTHS = (1, 4, 16, 64, 256)
_NOISE = {"easy": 80, "medium": 10, "strong": 2}  # How far each level misjudges, so that it varies.
_GOAL = 1_000
_PER_ACTION_OF_THE_GOAL = 60


class _Plan(NamedTuple):
    """A turn and what it is worth."""

    value: float
    turn: Turn
    next_goal: float
    """The chance of scoring the next goal, which is 1 or 0 if a side has one by force."""


class Search:
    """One search, which looks `depth` actions ahead for each side."""

    def __init__(self, root: State, effort: Effort) -> None:
        self._root = root
        self._effort = effort
        self._depth = effort.limit(LEVELS)
        self._goals = GoalSearch(effort, self._depth)
        self._plans: dict[ChessFootballMove, _Plan] = {}  # The best found for each first move.
        self._values: dict[State, float] = {}
        self._risks: dict[State, int] = {}

    def search(self, moves: Sequence[ChessFootballMove]) -> Findings:
        """Rank some legal moves by the best turn that is found to begin with each.

        The lines after the first get as much work again between them. Where that runs out, a move
        is judged as if it ended the turn.
        """
        effort, left = self._effort, list(moves)
        work = effort.work_left
        self._plan(left)
        ranked = [self._take_best(left)]
        if effort.lines:
            self._judge_as_last_action(moves if effort.lines > 1 else ranked)
        effort.work_left = work
        while left and len(ranked) < effort.lines:
            self._plan(left)
            ranked.append(self._take_best(left))
        return Findings(capped(map(self._line, ranked)), "points")

    def _judge_as_last_action(self, moves: Sequence[ChessFootballMove]) -> None:
        """Give a plan to each of the moves that has none. Only the clock cuts this short."""
        self._effort.work_left = math.inf
        with suppress(Exhausted):
            for move in moves:
                if move not in self._plans:
                    after, event = act(self._root, move)
                    if event == "goal":
                        self._plans[move] = _Plan(_worth_of_goal((move,)), (move,), 1)
                    else:
                        self._best_turns({after: (move,)}, 1)

    def _plan(self, moves: Sequence[ChessFootballMove]) -> None:
        """Look for the best turn that begins with one of the moves."""
        effort = self._effort
        is_timed = effort.level == "strong" and effort.seconds is not None and effort.lines <= 1
        with suppress(Exhausted):
            if turn := self._goals.quickest_from(self._root, moves):
                self._plans[turn[0]] = _Plan(_worth_of_goal(turn), turn, 1)
                return
            for width in _TIMED_WIDTHS if is_timed else _WIDTHS[effort.level]:
                self._beam_search(moves, width)

    def _take_best(self, moves: list[ChessFootballMove]) -> ChessFootballMove:
        """The best of the moves, which leaves their list."""
        root, planned = self._root, [move for move in self._plans if move in moves]
        at_first_sight = (shot(root), *ball_winners(root), END, *moves)
        best = max(planned, key=lambda move: self._plans[move].value, default=None)
        best = best or next(move for move in at_first_sight if move in moves)
        moves.remove(best)
        return best

    def _line(self, move: ChessFootballMove) -> Line:
        if move not in self._plans:
            return Line((move,))
        root, (value, turn, next_goal) = self._root, self._plans[move]
        if next_goal == 1 and goals_needed(root)[0] == 1:
            return forced_ending(turn, len(turn), is_win=True)
        return Line(turn, match_chance(root, next_goal), value)

    def _beam_search(self, first_moves: Sequence[ChessFootballMove], width: int) -> None:
        """Extend the `width` best turns by one action at a time, noting the best of all."""
        beam: Mapping[State, Turn] = {self._root: ()}
        for _ in range(min(self._depth, self._root.points_left)):
            turns = {}
            for state, turn in beam.items():
                for move in legal_moves(state) if turn else first_moves:
                    after, _event = act(state, move)
                    turns[after] = (*turn, move)
            beam = self._best_turns(turns, width)

    def _best_turns(self, turns: Mapping[State, Turn], width: int) -> dict[State, Turn]:
        """The `width` best of some turns that can go on."""
        # The risk is dear to work out and only lowers a value, so it waits until a state is on
        # top of the heap. A cost is minus a value, and the number keeps ties in their order.
        heap = [(-self._value(state), False, n, state) for n, state in enumerate(turns)]
        heapq.heapify(heap)
        best: dict[State, Turn] = {}
        while heap and len(best) < width:
            cost, includes_risk, n, state = heapq.heappop(heap)
            if not includes_risk:
                heapq.heappush(heap, (cost + self._risk(state), True, n, state))
                continue
            turn = turns[state]
            known = self._plans.get(turn[0])
            if known is None or -cost > known.value:
                next_goal = 0 if self._risk(state) else next_goal_chance(-cost)
                self._plans[turn[0]] = _Plan(-cost, turn, next_goal)
            if state.points_left:
                best[state] = turn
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
            risk = _worth_of_goal(line) if line else 0
            self._risks[reply] = risk
        return risk


def _worth_of_goal(turn: Turn) -> int:
    return _GOAL - _PER_ACTION_OF_THE_GOAL * len(turn)
