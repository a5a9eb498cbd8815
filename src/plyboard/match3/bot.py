"""The hint. It is given the gems on the board alone, and imagines the rest with its own dice."""

from contextlib import suppress
from itertools import islice

from plyboard.match3.engine.cascade import Drop, cascade
from plyboard.match3.engine.gems import LETTERS, UNKNOWN
from plyboard.match3.engine.swaps import Swap, find_swaps, swapped
from plyboard.search import Effort, Exhausted, Limits

# Work is counted in squares looked at, and depth in swaps.
LEVELS = {
    "easy": Limits(3_000_000, depth=1),
    "medium": Limits(3_000_000, depth=1),
    "strong": Limits(6_000_000, depth=2),
}
_STEP_WORK = 200  # What a step of a cascade costs beside its squares.
_SAMPLES = 8  # The cascades that are imagined for each swap before the worse half are dropped.
_NEXT_SWAPS = 24  # On a large board, only this many of the following swaps are tried.


class Search:
    """One search for the best swap. It counts one point a gem.

    `easy` counts the first step, and `medium` the cascade as far as it is certain. `strong`
    averages over imagined gems, and adds the best swap that would follow.
    """

    def __init__(self, effort: Effort, gems: str, kinds: int, *, is_last_move: bool) -> None:
        self._effort = effort
        self._gems = gems
        self._letters = LETTERS[:kinds]
        self._looks_ahead = effort.limit(LEVELS) > 1 and not is_last_move

    def best(self) -> int:
        """The index of the best of `find_swaps(gems)`, as far as the effort allows."""
        effort, swaps = self._effort, find_swaps(self._gems)
        # The candidates are indexes of swaps. Their order is random, and decides between equals.
        candidates = effort.random.sample(range(len(swaps)), len(swaps))
        values = [0] * len(swaps)
        most_steps = 1 if effort.level == "easy" else None
        with suppress(Exhausted):
            for index in candidates:
                values[index], _ = self._outcome(self._gems, swaps[index], _unknown, most_steps)
            candidates.sort(key=values.__getitem__, reverse=True)
            totals = [0] * len(swaps)
            while effort.level == "strong" and len(candidates) > 1:
                for index in candidates:
                    totals[index] += sum(self._sample(swaps[index]) for _ in range(_SAMPLES))
                candidates.sort(key=totals.__getitem__, reverse=True)
                del candidates[(len(candidates) + 1) // 2 :]
                values = totals.copy()  # Only a finished round counts.
        return max(candidates, key=values.__getitem__)

    def _sample(self, swap: Swap) -> int:
        """What a swap scores with imagined new gems, and the best swap after it for certain."""
        points, gems = self._outcome(self._gems, swap, self._imagined)
        if not self._looks_ahead:
            return points
        outcomes = (self._outcome(gems, each, _unknown) for each in find_swaps(gems)[-_NEXT_SWAPS:])
        return points + max((next_points for next_points, _ in outcomes), default=0)

    def _outcome(
        self, gems: str, swap: Swap, drop: Drop, most_steps: int | None = None
    ) -> tuple[int, str]:
        """What a swap scores, and the board after it."""
        total, gems = 0, swapped(gems, swap)
        for _runs, _cleared, points, refilled in islice(cascade(gems, drop), most_steps):
            self._effort.spend(len(gems) + _STEP_WORK)
            total += points
            gems = refilled
        return total, gems

    def _imagined(self, count: int) -> str:
        return "".join(self._effort.random.choices(self._letters, k=count))


def _unknown(count: int) -> str:
    return UNKNOWN * count
