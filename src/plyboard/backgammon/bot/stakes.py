"""What a game is played for, and Janowski's formula for what the cube adds to that.

Values are for one side, and the opponent's are their negatives. In money play they are points. In
a match they run from -1, where it is lost, to 1, where it is won.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from operator import mul

from plyboard.backgammon.bot.outcomes import POINTS, Outcomes, chance_to_win
from plyboard.backgammon.engine.match import KINDS
from plyboard.backgammon.variants import Rules

CUBE_LIFE = 0.68
"""Janowski's index, from 0 for a cube that is never turned to 1 for one that is always turned at
the best moment."""

_Corner = tuple[float, float]
"""A chance to win and the value at it. Between two corners the value follows a straight line."""


@dataclass(frozen=True, eq=False)
class Stakes:
    """The rules, the score and the cube as one side sees them."""

    rules: Rules
    worth: Callable[[int], float]
    """The value once the side has scored so many points, or lost them."""
    to_go: tuple[float, float]
    """The points that the side and its opponent still need, which in money play are endless."""
    cube: int
    has_access: tuple[bool, bool]
    """For the side and its opponent, whether the cube is in play and not the other's."""

    @cached_property
    def payoffs(self) -> tuple[float, ...]:
        """The value of each outcome."""
        counts_gammons = self.rules.gammons and not (self.rules.jacoby and self.cube == 1)
        scored = POINTS if counts_gammons else [1 if each > 0 else -1 for each in POINTS]
        return tuple(self.worth(self.cube * points) for points in scored)

    @cached_property
    def cash(self) -> float:
        """The value if the opponent drops a double."""
        return self.worth(self.cube)

    @cached_property
    def may_double(self) -> bool:
        """Whether the side may turn the cube, and has anything to gain by it."""
        is_below_limit = 2 * self.cube <= self.rules.cube_limit
        return self.has_access[0] and is_below_limit and self.cube < self.to_go[0]

    @cached_property
    def doubled(self) -> Stakes:
        """After the side has doubled, and the opponent has taken."""
        return replace(self, cube=2 * self.cube, has_access=(False, True))

    @cached_property
    def opposite(self) -> Stakes:
        """As the opponent sees them. The opposite of that is this very object."""
        (ours, theirs), (we_may, they_may) = self.to_go, self.has_access
        opposite = Stakes(
            self.rules,
            lambda points: -self.worth(-points),
            (theirs, ours),
            self.cube,
            (they_may, we_may),
        )
        vars(opposite)["opposite"] = self
        return opposite

    def equity(self, value: float) -> float:
        """A value on the scale where a single game is worth 1 or -1 with the cube as it is."""
        won, lost = self.cash, -self.opposite.cash
        return (2 * value - won - lost) / (won - lost)

    def value_of(self, equity: float) -> float:
        """The inverse of `equity`."""
        won, lost = self.cash, -self.opposite.cash
        return (equity * (won - lost) + won + lost) / 2

    def without_cube(self, outcomes: Outcomes) -> float:
        """The value if the cube stays as it is."""
        value: float = sum(map(mul, outcomes, self.payoffs))
        return value

    def with_cube(self, outcomes: Outcomes, life: float = CUBE_LIFE) -> float:
        """The value between that of a dead cube and that of one which is always turned in time."""
        dead = self.without_cube(outcomes)
        if not (self.may_double or self.opposite.may_double):
            return dead
        wins, losses = _shares_of_wins(outcomes), _shares_of_wins(outcomes[::-1])
        live = _on_line(_live_corners(self, wins, losses), chance_to_win(outcomes))
        return life * live + (1 - life) * dead


def _live_corners(stakes: Stakes, wins: Sequence[float], losses: Sequence[float]) -> list[_Corner]:
    """The value with a live cube: each side doubles just as the other may take or drop.

    `wins` and `losses` have the shares of single games, gammons and backgammons.
    """

    def chance_worth(value: float, taken: Stakes) -> float:
        return _on_line([(y, x) for x, y in _live_corners(taken, wins, losses)], value)

    theirs = stakes.opposite
    corners = [(0.0, -sum(map(mul, losses, theirs.payoffs[len(KINDS) :])))]
    if theirs.may_double:
        take_point = chance_worth(-theirs.cash, theirs.doubled.opposite)
        corners.append((take_point, -theirs.cash))
    if stakes.may_double:
        cash_point = chance_worth(stakes.cash, stakes.doubled)
        corners.append((max(cash_point, corners[-1][0]), stakes.cash))
    return [*corners, (1.0, sum(map(mul, wins, stakes.payoffs[len(KINDS) :])))]


def _shares_of_wins(outcomes: Outcomes) -> Sequence[float]:
    by_kind = outcomes[len(KINDS) :]
    total = sum(by_kind)
    return [each / total for each in by_kind] if total else (1.0, 0.0, 0.0)


def _on_line(corners: Sequence[_Corner], x: float) -> float:
    """The height at `x` of the line through some corners, which is level beyond its ends."""
    for (left, low), (right, high) in pairwise(corners):
        if x < right:
            return low + (high - low) * (x - left) / (right - left) if x > left else low
    return corners[-1][1]
