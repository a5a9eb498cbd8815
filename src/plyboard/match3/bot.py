"""The hint. It is given the gems on the board alone, and imagines the rest with its own dice."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from itertools import islice

from plyboard.match3.engine.cascade import Drop, cascade
from plyboard.match3.engine.gems import LETTERS, UNKNOWN
from plyboard.match3.engine.swaps import Swap, find_swaps, swapped
from plyboard.search import Effort, Exhausted, Limits
from plyboard.search.findings import Findings, Line, capped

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

    def search(self, swaps: Mapping[Hashable, Swap]) -> Findings:
        """Rank some moves, each given with its swap, as far as the effort allows."""
        effort = self._effort
        ranked = effort.random.sample(list(swaps), len(swaps))  # This decides between equals.
        scores: dict[Hashable, float] = {}
        most_steps = 1 if effort.level == "easy" else None
        with suppress(Exhausted):
            for move in ranked:
                scores[move], _ = self._outcome(self._gems, swaps[move], _unknown, most_steps)
        ranked.sort(key=lambda move: scores.get(move, 0), reverse=True)
        if effort.level == "strong":
            with suppress(Exhausted):
                self._halve(swaps, ranked, scores)
        return Findings(capped(Line((move,), score=scores.get(move)) for move in ranked), "points")

    def _halve(
        self, swaps: Mapping[Hashable, Swap], ranked: list[Hashable], scores: dict[Hashable, float]
    ) -> None:
        """Sample the moves and drop the worse half, until one is left. Whole rounds count."""
        leaders, totals, samples = ranked.copy(), dict.fromkeys(ranked, 0), 0
        while len(leaders) > 1 or not samples:
            for move in leaders:
                totals[move] += sum(self._sample(swaps[move]) for _ in range(_SAMPLES))
            samples += _SAMPLES
            leaders.sort(key=totals.__getitem__, reverse=True)
            ranked[: len(leaders)] = leaders
            scores.update({move: totals[move] / samples for move in leaders})
            del leaders[(len(leaders) + 1) // 2 :]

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
