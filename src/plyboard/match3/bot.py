"""The hint. It is given the gems on the board alone, and imagines the rest with its own dice."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from plyboard.match3.gems import LETTERS, UNKNOWN, Swap, cascade, find_swaps, swapped
from plyboard.match3.position import MAX_CASCADE
from plyboard.search import Effort, Exhausted, Limits

# Work is counted in squares looked at, and depth in swaps.
LEVELS = {
    "easy": Limits(3_000_000, depth=1),
    "medium": Limits(3_000_000, depth=1),
    "strong": Limits(6_000_000, depth=2),
}
_STEP_WORK = 200  # What a step of a cascade costs beside its squares.
_SAMPLES = 8  # The futures that are imagined for each swap before the worse half are dropped.
_NEXT_SWAPS = 24  # On a large board, so many of the next swaps stand for all.


def choose(gems: str, kinds: int, is_last: bool, effort: Effort) -> int:
    """The number of the best of `find_swaps(gems)`.

    `easy` counts the first step, and `medium` the cascade as far as it is certain. `strong`
    averages over imagined gems, and adds the best swap that would follow.
    """
    looks_ahead = effort.limit(LEVELS) > 1 and not is_last
    swaps = find_swaps(gems)
    order = effort.random.sample(range(len(swaps)), len(swaps))
    values = [0.0] * len(swaps)

    def imagine(count: int) -> str:
        return "".join(effort.random.choices(LETTERS[:kinds], k=count))

    def future(swap: Swap) -> int:
        points, board = _outcome(gems, swap, imagine, effort)
        following = find_swaps(board)[-_NEXT_SWAPS:] if looks_ahead else []
        return points + max((_outcome(board, s, _unknown, effort)[0] for s in following), default=0)

    with suppress(Exhausted):
        steps = 1 if effort.level == "easy" else MAX_CASCADE
        for n in order:
            values[n], _ = _outcome(gems, swaps[n], _unknown, effort, steps)
        order.sort(key=lambda n: -values[n])
        totals = [0] * len(swaps)
        while effort.level == "strong" and len(order) > 1:
            for n in order:
                totals[n] += sum(future(swaps[n]) for _ in range(_SAMPLES))
            order = sorted(order, key=lambda n: -totals[n])[: (len(order) + 1) // 2]
            values = [*map(float, totals)]
    return max(order, key=values.__getitem__)


def _outcome(
    gems: str, swap: Swap, drop: Callable[[int], str], effort: Effort, steps: int = MAX_CASCADE
) -> tuple[int, str]:
    """What a swap scores at one point a gem, and the board after it."""
    points, board = 0, swapped(gems, swap)
    for number, (_, cleared, now) in enumerate(islice(cascade(board, drop), steps), 1):
        effort.spend(len(gems) + _STEP_WORK)
        points, board = points + number * len(cleared), now
    return points, board


def _unknown(count: int) -> str:
    return UNKNOWN * count
