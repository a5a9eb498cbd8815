"""The root of an alpha-beta search: iterative deepening, for the best move or the best few."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from contextlib import suppress
from typing import ClassVar, Generic, NamedTuple, TypeVar

from plyboard.search.effort import Effort, Exhausted
from plyboard.search.findings import Findings, Line, Unit, capped

M = TypeVar("M", bound=Hashable)


class _Valued(NamedTuple):
    """The line of a move whose exact value was found at some depth."""

    depth: int
    line: Line


class RootSearch(ABC, Generic[M]):
    """Ranks the moves of one position. A subclass supplies the tree below them."""

    unit: ClassVar[Unit]

    def __init__(self, effort: Effort) -> None:
        self.effort = effort
        self._valued: dict[M, _Valued] = {}

    @abstractmethod
    def value_of_move(self, move: M, depth: int, floor: float) -> float:
        """A move's value with so many plies searched, which is exact if it is above `floor`."""

    @abstractmethod
    def line_of_move(self, move: M, depth: int, value: float) -> Line:
        """The line of a move that has just been given an exact value."""

    @abstractmethod
    def is_final(self, value: float, depth: int) -> bool:
        """Whether a deeper round could not change a value from the round that has just ended."""

    def begin_round(self) -> None:
        """Called before the moves are searched to a new depth."""

    def rank(self, likeliest_first: Iterable[M], deepest: int) -> Findings:
        """Search one ply deeper at a time, until the effort is spent or the values are final.

        Without a clock or a listener, the best move is found just as `best_move` finds it, and the
        other lines then get as much work again. So asking for more does not change the first.
        """
        effort, moves = self.effort, list(likeliest_first)
        if effort.lines <= 1 or effort.seconds is not None or effort.on_round:
            self._deepen(moves, max(effort.lines, 1), deepest)
            return self._findings(moves)
        work = effort.work_left
        self._deepen(moves, 1, deepest)
        best, *others = moves
        if (found := self._valued.get(best)) and found.line.wins_in is None:
            deepest = found.depth
        effort.work_left = work
        self._deepen(others, effort.lines - 1, deepest)
        return self._findings([best, *others])

    def _deepen(self, moves: list[M], count: int, deepest: int) -> None:
        """Bring the best `count` of the moves to the front of their list, in order."""
        with suppress(Exhausted):
            for depth in range(1, deepest + 1):
                values = self._search_round(moves, count, depth)
                if self.effort.on_round:
                    self.effort.on_round(self._findings(moves))
                if all(self.is_final(value, depth) for value in values):
                    break

    def _search_round(self, moves: list[M], count: int, depth: int) -> list[float]:
        """The best `count` values at a depth. Moves go up at once, so half a round counts too."""
        self.begin_round()
        values: list[float] = []
        for move in moves.copy():
            floor = values[-1] if len(values) == count else -math.inf
            value = self.value_of_move(move, depth, floor)
            if value > floor:
                place = sum(earlier >= value for earlier in values)
                values.insert(place, value)
                del values[count:]
                moves.remove(move)
                moves.insert(place, move)
                if self.effort.lines:
                    self._valued[move] = _Valued(depth, self.line_of_move(move, depth, value))
        return values

    def _findings(self, ranked: list[M]) -> Findings:
        valued = [self._valued.get(move) for move in ranked[: max(self.effort.lines, 1)]]
        lines = [
            each.line if each else Line((move,)) for move, each in zip(ranked, valued, strict=False)
        ]
        lines.sort(key=_quickest_win_first)
        return Findings(capped(lines), self.unit, valued[0].depth if valued[0] else None)


def _quickest_win_first(line: Line) -> float:
    """The search of the other lines may prove a win that the first search had pruned."""
    return line.wins_in if line.wins_in and line.wins_in > 0 else math.inf
