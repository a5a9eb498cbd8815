"""The values of the moves at hand, plays or cube actions, at ever greater depth."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from operator import mul
from typing import NamedTuple

from plyboard.backgammon.bot.lookahead import TO_THE_END, Lookahead
from plyboard.backgammon.bot.outcomes import POINTS, Outcomes, is_exact
from plyboard.backgammon.engine.move import Move, Play
from plyboard.backgammon.engine.plays import sides_after
from plyboard.backgammon.engine.sides import OFF
from plyboard.backgammon.engine.state import State, roller_first
from plyboard.search import Effort, Exhausted

# By the rolls looked ahead: how many plays are worth it, and how far below the best they may be.
_FILTERS = {1: (8, 0.12), 2: (3, 0.03)}
_CLOSE_CUBE_DECISION = 0.1  # Only cube actions that differ by no more get a second roll.


class Valued(NamedTuple):
    """A move's value and outcomes for the side that makes it, with the answer that it expects."""

    value: float
    outcomes: Outcomes
    rolls: int
    answer: str | None = None


class Decision:
    """The moves of one state. `ranked` has the best first, by the deepest look at each."""

    def __init__(self, state: State, moves: Sequence[Move], effort: Effort) -> None:
        self._state = state
        self._lookahead = lookahead = Lookahead(state, effort)
        self._is_exact = is_exact(state.variant, *state.sides)
        is_rollers = state.phase != "double-offered"
        self.stakes = lookahead.stakes if is_rollers else lookahead.stakes.opposite
        """Those of the side that decides."""
        self.valued = {move: self._valued(move, 0) for move in moves}
        self.ranked = sorted(moves, key=self._merit, reverse=True)

    def look_ahead(self, most_rolls: int, *, wants_values: bool) -> None:
        """Look at the leading moves one roll further at a time, while there is a choice to make."""
        if self._is_exact:
            most_rolls = 1  # That look goes to the end of the game.
        for rolls in range(1, most_rolls + 1):
            leaders = self._leaders(rolls)
            if len(leaders) > 1 or wants_values:
                self._look_at(leaders, rolls)

    def catch_up(self, moves: Sequence[Move], count: int) -> None:
        """Rank more moves after the best, and look as far at the leading ones as at that."""
        best = self.ranked[0]
        self.valued |= {move: self._valued(move, 0) for move in moves if move not in self.valued}
        others = sorted((move for move in moves if move != best), key=self._merit, reverse=True)
        rolls = self.valued[best].rolls
        with suppress(Exhausted):
            for move in others[: count - 1]:
                self.valued[move] = self._valued(move, rolls)
        self.ranked = [best, *sorted(others, key=self._merit, reverse=True)]

    def _equity(self, move: Move) -> float:
        """The latest value, rounded so that equal moves are not told apart by a float's error."""
        return round(self.stakes.equity(self.valued[move].value), 9)

    def _merit(self, move: Move) -> tuple[float, float, int]:
        """Of plays that the stakes make equal, the better board wins, and then the quicker."""
        if not isinstance(move, Play):
            return self._equity(move), 0, 0
        points = sum(map(mul, self.valued[move].outcomes, POINTS))
        return self._equity(move), round(points, 9), sum(step.end == OFF for step in move)

    def _leaders(self, rolls: int) -> list[Move]:
        if self._state.phase != "playing":
            best, *others = map(self._equity, self.ranked)
            is_close = any(best - other <= _CLOSE_CUBE_DECISION for other in others)
            return self.ranked.copy() if rolls == 1 or is_close else []
        count, margin = _FILTERS[rolls]
        floor = self._equity(self.ranked[0]) - margin
        return [move for move in self.ranked[:count] if self._equity(move) >= floor]

    def _look_at(self, leaders: list[Move], rolls: int) -> None:
        """Rank the leaders afresh, or as many of them as the effort allows."""
        done = []
        with suppress(Exhausted):
            for move in leaders:
                self.valued[move] = self._valued(move, rolls)
                done.append(move)
        others = [move for move in self.ranked if move not in done]
        self.ranked = [*sorted(done, key=self._merit, reverse=True), *others]

    def _valued(self, move: Move, rolls: int) -> Valued:
        lookahead, stakes, seat = self._lookahead, self._lookahead.stakes, self._state.seat
        ahead = TO_THE_END if rolls and self._is_exact else rolls
        if isinstance(move, Play):
            mine, theirs = sides_after(self._state, move)
            value = -lookahead.value((theirs, mine), 1 - seat, stakes.opposite, ahead)
            return Valued(value, lookahead.outcomes((theirs, mine), 1 - seat, rolls)[::-1], rolls)
        outcomes = lookahead.outcomes(roller_first(self._state), seat, rolls)
        value, answer = self._rollers_value(move, ahead)
        if self._state.phase == "double-offered":
            return Valued(-value, outcomes[::-1], rolls, answer)
        return Valued(value, outcomes, rolls, answer)

    def _rollers_value(self, action: str, rolls: int) -> tuple[float, str | None]:
        """What anybody's cube action leaves the side on roll, and the best answer to it."""
        state, stakes = self._state, self._lookahead.stakes

        def rolling(doubles: int) -> float:
            """The value with the cube turned so often. It is the opponent's after each turn."""
            turned = stakes
            for _ in range(doubles):
                turned = turned.doubled
            return self._lookahead.value_of_rolling(roller_first(state), state.seat, turned, rolls)

        if action == "roll":
            return rolling(0), None
        if action == "take":
            return rolling(1), None
        if action == "drop":
            return (stakes.cash if state.phase == "double-offered" else -stakes.opposite.cash), None
        if action == "beaver":
            return max((rolling(2), "take"), (-stakes.doubled.opposite.cash, "drop"))
        answers = [(rolling(1), "take"), (stakes.cash, "drop")]
        if not state.match.beaver_ban():
            answers.append((self._rollers_value("beaver", rolls)[0], "beaver"))
        return min(answers, key=lambda answer: answer[0])
