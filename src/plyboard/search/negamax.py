"""The root and the table of a principal variation search, for games that write their own tree.

Values are whole numbers from the mover's side. A forced win is `WIN` less the plies to it.
"""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TypeVar

from plyboard.search.effort import Effort, Exhausted

M = TypeVar("M", bound=Hashable)
P = TypeVar("P")
H = TypeVar("H")

WIN = 100_000
SURE = WIN - 1_000
"""Beyond this a value is a forced ending."""
ENDLESS = 2 * WIN

_EASY_BLUR = 60  # `easy` misjudges each move by up to this much, so it varies and can be beaten.
_TABLE_SIZE = 400_000


def deepen(
    children: dict[M, P],
    value_of: Callable[[P, int, int, int, int], int],
    effort: Effort,
    deepest: int,
) -> M:
    """The best move, searching one ply deeper at a time until the effort is spent or the end sure.

    `children` has the likeliest move first. `value_of` takes a position, the depth, the ply, alpha
    and beta.
    """
    moves = list(children)
    blur = _EASY_BLUR if effort.level == "easy" else 0
    bias = {move: effort.random.randint(0, blur) for move in moves}
    with suppress(Exhausted):
        for depth in range(deepest):
            alpha = -ENDLESS
            for count, move in enumerate(moves.copy()):
                child, bar = children[move], alpha - bias[move]
                if count and -value_of(child, depth, 1, -bar - 1, -bar) <= bar:
                    continue
                value = -value_of(child, depth, 1, -ENDLESS, -bar)
                value += bias[move] * (abs(value) < SURE)
                if value > alpha:  # Moved up at once, so an unfinished round still counts.
                    alpha = value
                    moves.insert(0, moves.pop(count))
            if WIN - abs(alpha) <= depth + 1:
                break
    return moves[0]


class Bounds(dict[Hashable, tuple[int, int, int, H]]):
    """By position: the depth searched, the least and the most it is worth, and a move to try."""

    def store(self, key: Hashable, depth: int, best: int, alpha: int, beta: int, hint: H) -> None:
        """Keep a result. A win's value depends on the ply, so it is kept only as "winning"."""
        if len(self) >= _TABLE_SIZE:
            self.clear()
        low = min(best, SURE) if best > max(alpha, -SURE) else -ENDLESS
        high = max(best, -SURE) if best < min(beta, SURE) else ENDLESS
        self[key] = depth, low, high, hint
