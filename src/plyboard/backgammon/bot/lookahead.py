"""The value of a board some rolls ahead, with the best play of each roll and each cube action."""

from __future__ import annotations

from functools import cache

from plyboard.backgammon.bot.bearoff import perfect_plays
from plyboard.backgammon.bot.match_equity import stakes_of
from plyboard.backgammon.bot.outcomes import (
    POINTS,
    Outcomes,
    chance_to_win,
    is_exact,
    outcomes_after_play,
)
from plyboard.backgammon.bot.stakes import CUBE_LIFE, Stakes
from plyboard.backgammon.engine.dice import WAYS_TO_ROLL
from plyboard.backgammon.engine.generation import generate
from plyboard.backgammon.engine.sides import OFF, Sides, has_contact, pips
from plyboard.backgammon.engine.state import State
from plyboard.backgammon.engine.steps import apply
from plyboard.search import Effort

TO_THE_END = -1
"""A number of rolls that no count down reaches. It serves boards in the last rolls."""

# A short race swings too fast for the cube to be turned in time, so its life grows with the pips.
_RACE_LIFE, _RACE_LIFE_PER_PIP = 0.55, 0.00125
_LEAST_RACE_LIFE, _MOST_RACE_LIFE = 0.6, 0.7


class Lookahead:
    """One search. Each board has the side that is about to roll first, and all is for that side.

    The play of a roll is the one that looks best as it stands, without the cube.
    """

    def __init__(self, state: State, effort: Effort) -> None:
        self._variant = state.variant
        self._effort = effort
        self.stakes = stakes_of(state.match, state.seat)
        """Those of the side on roll."""
        self._stakes_by_seat = {state.seat: self.stakes, 1 - state.seat: self.stakes.opposite}
        self._as_it_stands = cache(self._outcomes_as_it_stands)
        self._after_rolls = cache(self._boards_after_rolls)
        self._before_cube = cache(self._value_before_cube)

    def outcomes(self, board: Sides, seat: int, rolls: int) -> Outcomes:
        """How the game ends without the cube."""
        if not rolls or self._is_over(board) or is_exact(self._variant, *board):
            return self._as_it_stands(board)
        totals = [0.0] * len(POINTS)
        for chance, after in self._after_rolls(board, seat):
            theirs = self.outcomes(after, 1 - seat, rolls - 1)
            totals = [total + chance * each for total, each in zip(totals, theirs, strict=True)]
        return tuple(reversed(totals))

    def value(self, board: Sides, seat: int, stakes: Stakes, rolls: int) -> float:
        """The value to a side that may yet double in this turn."""
        return self._before_cube(board, seat, stakes, rolls)

    def value_of_rolling(self, board: Sides, seat: int, stakes: Stakes, rolls: int) -> float:
        """The value to a side that rolls with the cube as it is."""
        outcomes = self._as_it_stands(board)
        is_decided = chance_to_win(outcomes) in (0, 1) and is_exact(self._variant, *board)
        if is_decided or self._is_over(board):
            return stakes.without_cube(outcomes)
        if not rolls:
            return stakes.with_cube(outcomes, self._cube_life(board))
        later = TO_THE_END if rolls == TO_THE_END else rolls - 1
        return -sum(
            chance * self._before_cube(after, 1 - seat, stakes.opposite, later)
            for chance, after in self._after_rolls(board, seat)
        )

    def _value_before_cube(self, board: Sides, seat: int, stakes: Stakes, rolls: int) -> float:
        rolling = self.value_of_rolling(board, seat, stakes, rolls)
        if not stakes.may_double or rolling >= stakes.cash or self._is_over(board):
            return rolling
        taken = self.value_of_rolling(board, seat, stakes.doubled, rolls)
        return max(rolling, min(taken, stakes.cash))

    def _boards_after_rolls(self, board: Sides, seat: int) -> list[tuple[float, Sides]]:
        """The chance of each roll, and the board that the opponent then faces."""
        roller, other = board
        if is_exact(self._variant, roller, other):
            self._effort.spend(0)  # Such boards are few, so only the clock ends their search.
            return [(chance, (other, mine)) for chance, mine in perfect_plays(roller, other)]
        variant, ways_to_roll = self._variant, WAYS_TO_ROLL[self._variant.dice]
        their_value = self._stakes_by_seat[1 - seat].without_cube
        after_rolls = []
        for roll, ways in ways_to_roll.items():
            plays = generate(variant, *board, roll)
            self._effort.spend(len(plays))
            results = (apply(variant, *board, play) for play in plays)
            boards = [(theirs, mine) for mine, theirs in results]
            best = min(boards, key=lambda each: their_value(self._as_it_stands(each)))
            after_rolls.append((ways / ways_to_roll.total(), best))
        return after_rolls

    def _outcomes_as_it_stands(self, board: Sides) -> Outcomes:
        roller, other = board
        return outcomes_after_play(self._variant, other, roller)[::-1]

    def _is_over(self, board: Sides) -> bool:
        _, other = board
        return other[OFF] == self._variant.checkers

    def _cube_life(self, board: Sides) -> float:
        if has_contact(self._variant, *board):
            return CUBE_LIFE
        life = _RACE_LIFE + _RACE_LIFE_PER_PIP * pips(board[0])
        return min(max(life, _LEAST_RACE_LIFE), _MOST_RACE_LIFE)
