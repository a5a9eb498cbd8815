"""The table of match equities: what each score is worth before a game, computed as it is needed.

A game begins with even chances and with the gammons that the networks expect from the start. Its
value follows from `Stakes.with_cube` and the values of the scores that it can lead to.
"""

from __future__ import annotations

import math
from functools import lru_cache, partial

from plyboard.backgammon.bot.outcomes import outcomes_after_play
from plyboard.backgammon.bot.stakes import Stakes
from plyboard.backgammon.engine.match import Match
from plyboard.backgammon.engine.sides import starting_sides
from plyboard.backgammon.variants import Rules, Variant

# A longer match is valued as if both sides were nearer its end.
_MOST_FOR_LEADER, _MOST_FOR_TRAILER = 25, 40


def stakes_of(match: Match, seat: int) -> Stakes:
    """What a side is playing for in the present game."""
    rules = match.rules
    has_cube = rules.cube and not match.is_crawford
    has_access = has_cube and match.owner != 1 - seat, has_cube and match.owner != seat
    if not rules.points:
        return Stakes(rules, float, (math.inf, math.inf), match.cube, has_access)
    ours, theirs = match.to_go(seat), match.to_go(1 - seat)
    excess = max(min(ours, theirs) - _MOST_FOR_LEADER, 0)
    to_go = min(ours - excess, _MOST_FOR_TRAILER), min(theirs - excess, _MOST_FOR_TRAILER)
    worth = partial(_table(match.variant, rules).after_game, to_go)
    return Stakes(rules, worth, to_go, match.cube, has_access)


class _Table:
    """A score is a pair of the points that a side and its opponent still need."""

    def __init__(self, variant: Variant, rules: Rules) -> None:
        self._rules = rules
        start = outcomes_after_play(variant, *starting_sides(variant))
        self._start = tuple(
            (one + other) / 2 for one, other in zip(start, start[::-1], strict=True)
        )
        self._known: dict[tuple[tuple[int, int], bool], float] = {}

    def after_game(self, before: tuple[int, int], points: int) -> float:
        """The value of the score after a game in which the side wins or loses some points."""
        ours, theirs = before[0] - max(points, 0), before[1] - max(-points, 0)
        if min(ours, theirs) <= 0:
            return 1.0 if ours <= 0 else -1.0
        is_crawford = self._rules.crawford and 1 in (ours, theirs) and 1 not in before
        key = (ours, theirs), is_crawford
        if key not in self._known:
            self._known[key] = self._before_game(*key)
        return self._known[key]

    def _before_game(self, to_go: tuple[int, int], is_crawford: bool) -> float:
        has_cube = self._rules.cube and not is_crawford
        worth = partial(self.after_game, to_go)
        stakes = Stakes(self._rules, worth, to_go, 1, (has_cube, has_cube))
        # A side whose opponent needs one point has nothing to lose, and so doubles at once.
        for side, sign in ((stakes, 1), (stakes.opposite, -1)):
            if side.may_double and side.to_go[1] == 1:
                return sign * min(side.doubled.with_cube(self._start), side.cash)
        return stakes.with_cube(self._start)


_table = lru_cache(maxsize=16)(_Table)
