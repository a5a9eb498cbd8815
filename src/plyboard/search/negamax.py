"""The root, the move loop and the table of a principal variation search.

A game writes the rest of its tree itself: what ends a line, the order of moves, and the pruning.

Values are whole numbers from the mover's side. A forced win is `WIN` less the plies to it.
"""

import math
from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import islice
from typing import ClassVar, Generic, TypeVar

from plyboard.search.chances import chance_of
from plyboard.search.effort import Effort
from plyboard.search.findings import Findings, Line, Unit, forced_ending
from plyboard.search.root import RootSearch

M = TypeVar("M", bound=Hashable)
S = TypeVar("S")
H = TypeVar("H")
ValueOf = Callable[[S, int, int, int, int], int]
"""The worth of a state to its mover, given the depth, the ply, alpha and beta."""

WIN = 100_000
SURE = WIN - 1_000
"""Beyond this a value is a forced ending. At it or one short, it is a win of unknown length."""
ENDLESS = 2 * WIN
"""More than any value, for a window that is open on one side."""

_EASY_BLUR = 60  # `easy` misjudges each move by up to this much, so it varies and can be beaten.
_TABLE_SIZE = 400_000


class Negamax(RootSearch[M], Generic[S, M]):
    """The root of a search for two players who move in turn."""

    unit: ClassVar[Unit] = "centipawns"

    def __init__(self, effort: Effort, children: dict[M, S], scale: float) -> None:
        """`children` has the state after each move, and `scale` is that of `chance_of`."""
        super().__init__(effort)
        self._children = children
        self._scale = scale
        blur = _EASY_BLUR if effort.level == "easy" else 0
        self._bias = {move: effort.random.randint(0, blur) for move in children}

    @abstractmethod
    def value_of_state(self, state: S, depth: int, ply: int, alpha: int, beta: int) -> int:
        """The worth of a state to its mover; exact if between alpha and beta."""

    @abstractmethod
    def expected_moves(self, state: S) -> Iterator[M]:
        """The best moves from a state on, as far as the table knows them. They may never end."""

    def findings(self, deepest: int) -> Findings:
        """Rank the moves, taking the order of `children` for a first guess."""
        return self.rank(self._children, deepest)

    def value_of_move(self, move: M, depth: int, floor: float) -> float:
        child, bias, value_of = self._children[move], self._bias[move], self.value_of_state
        to_beat = int(max(floor, -ENDLESS)) - bias
        if floor > -math.inf and -value_of(child, depth - 1, 1, -to_beat - 1, -to_beat) <= to_beat:
            return floor
        value = -value_of(child, depth - 1, 1, -ENDLESS, -to_beat)
        return value + bias if abs(value) < SURE - 1 else value

    def line_of_move(self, move: M, depth: int, value: float) -> Line:
        plies_to_the_end = WIN - abs(int(value)) if abs(value) > SURE else None
        replies = self.expected_moves(self._children[move])
        moves = (move, *islice(replies, (plies_to_the_end or depth) - 1))
        if abs(value) >= SURE - 1:
            own_moves = plies_to_the_end and math.ceil(plies_to_the_end / 2)
            return forced_ending(moves, own_moves, is_win=value > 0)
        score = value - self._bias[move]
        return Line(moves, chance_of(score, self._scale), score)

    def is_final(self, value: float, depth: int) -> bool:
        return WIN - abs(value) <= depth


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

    def hint(self, key: Hashable) -> H | None:
        """The move to try in a position, if it has been searched."""
        entry = self.get(key)
        return entry[-1] if entry else None
