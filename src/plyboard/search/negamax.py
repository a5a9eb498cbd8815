"""The root, the move loop and the table of a principal variation search.

A game writes the rest of its tree itself: what ends a line, the order of moves, and the pruning.

Values are whole numbers from the mover's side. A forced win is `WIN` less the plies to it.
"""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from typing import TypeVar

from plyboard.search.effort import Effort, Exhausted

M = TypeVar("M", bound=Hashable)
S = TypeVar("S")
H = TypeVar("H")
ValueOf = Callable[[S, int, int, int, int], int]
"""The worth of a state to its mover, given the depth, the ply, alpha and beta."""

WIN = 100_000
SURE = WIN - 1_000
"""Beyond this a value is a forced ending."""
ENDLESS = 2 * WIN
"""More than any value, for a window that is open on one side."""

_EASY_BLUR = 60  # `easy` misjudges each move by up to this much, so it varies and can be beaten.
_TABLE_SIZE = 400_000


def deepen(
    children: dict[M, S],
    value_of: ValueOf[S],
    effort: Effort,
    deepest: int,
) -> M:
    """The best move, searching one ply deeper at a time until the effort is spent or the end sure.

    `children` has the likeliest move first.
    """
    moves = list(children)
    blur = _EASY_BLUR if effort.level == "easy" else 0
    bias = {move: effort.random.randint(0, blur) for move in moves}
    with suppress(Exhausted):
        for depth in range(deepest):
            alpha = -ENDLESS
            for count, move in enumerate(moves.copy()):
                child, to_beat = children[move], alpha - bias[move]
                if count and -value_of(child, depth, 1, -to_beat - 1, -to_beat) <= to_beat:
                    continue
                value = -value_of(child, depth, 1, -ENDLESS, -to_beat)
                if abs(value) < SURE:
                    value += bias[move]
                if value > alpha:  # Moved up at once, so an unfinished round still counts.
                    alpha = value
                    moves.insert(0, moves.pop(count))
            plies_to_the_end = WIN - abs(alpha)
            if plies_to_the_end <= depth + 1:
                break
    return moves[0]


def try_moves(
    state: S,
    moves: Iterable[M],
    make: Callable[[S, M], S],
    value_of: ValueOf[S],
    depth: int,
    ply: int,
    alpha: int,
    beta: int,
    reduction: Callable[[int, M, S, int], int | None],
    on_fail_low: Callable[[M], None] | None = None,
) -> tuple[int, M | None]:
    """The best value of some moves, with the move that has it if that value is above alpha.

    The first move gets the whole window. Each later one must first beat alpha in a null window,
    at a depth that `reduction` may lower. That takes the count of the moves before it, the move,
    the state after it and the best value so far, and gives a number of plies, or `None` to skip
    the move. `on_fail_low` hears of each move that was searched and did not beat alpha.
    """
    best, best_move = -ENDLESS, None
    for count, move in enumerate(moves):
        child = make(state, move)
        if not count:
            value = -value_of(child, depth - 1, ply + 1, -beta, -alpha)
        elif (less := reduction(count, move, child, best)) is None:
            continue
        else:
            value = -value_of(child, depth - 1 - less, ply + 1, -alpha - 1, -alpha)
            if value > alpha and (less or value < beta):
                value = -value_of(child, depth - 1, ply + 1, -beta, -alpha)
        if value > best:
            best = value
        if value > alpha:
            alpha, best_move = value, move
            if value >= beta:
                break
        elif on_fail_low:
            on_fail_low(move)
    return best, best_move


class Bounds(dict[Hashable, tuple[int, int, int, H]]):
    """By position: the depth searched, the least and the most it is worth, and a move to try."""

    def store(self, key: Hashable, depth: int, best: int, alpha: int, beta: int, hint: H) -> None:
        """Keep a result. A win's value depends on the ply, so it is kept only as "winning"."""
        if len(self) >= _TABLE_SIZE:
            self.clear()
        low = min(best, SURE) if best > max(alpha, -SURE) else -ENDLESS
        high = max(best, -SURE) if best < min(beta, SURE) else ENDLESS
        self[key] = depth, low, high, hint
