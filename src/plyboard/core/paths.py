"""Searches over a geometry's cells. Coords appear only where a caller's callback needs them."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from numbers import Real
from typing import NamedTuple

from plyboard.core.checks import brief
from plyboard.core.geometry import Geometry
from plyboard.errors import OptionError

CanEnter = Callable[[str, str], object]
Cost = Callable[[str, str], float]

_NOT = bytes.maketrans(b"\0\1", b"\1\0")
_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 3, 4


class _Front(NamedTuple):
    """One end of a search from both ends."""

    totals: list[float]
    """A heap of the keys of `waiting`. Many cells share a total, so it stays small."""
    waiting: dict[float, list[int]]
    best: list[float | None]
    free: bytearray
    came_from: list[int]


@dataclass
class Walk:
    """The terms of one search, which uses up `free`: 1 for each cell that may still be entered."""

    geometry: Geometry
    free: bytearray
    offsets: Sequence[int]
    budget: float = math.inf
    can_enter: CanEnter | None = None
    cost: Cost | None = None

    def distances(self, starts: list[int]) -> dict[int, float]:
        """The steps or the cost from the nearest start to each cell within the budget."""
        if self.cost:
            return dict(self._cheapest_first(starts, self.cost, {}))
        rings = enumerate(self._rings(starts, {}))
        return {cell: steps for steps, ring in rings for cell in ring}

    def route(self, start: int, goal: int) -> list[int] | None:
        """A shortest route without its start, or `None`."""
        if start == goal:
            return []
        if not self.free[goal]:
            return None
        if self.can_enter is None and self.cost:
            return self._meet_in_the_middle(start, goal, self.cost)
        if self.can_enter is None and len(self.offsets) == 4:
            route = self._head_for(start, goal) or self._flood(start, goal)
            return route if route and len(route) <= self.budget else None
        came_from: dict[int, int] = {}
        if self.cost:
            found = any(
                cell == goal for cell, _ in self._cheapest_first([start], self.cost, came_from)
            )
        else:
            found = any(goal in came_from for _ in self._rings([start], came_from))
        return _trace(came_from, start, goal) if found else None

    def _rings(self, starts: list[int], came_from: dict[int, int]) -> Iterator[list[int]]:
        """Breadth first: the starts, the cells one step away, those two away, and so on."""
        free, names, can_enter = self.free, self.geometry.names, self.can_enter
        for cell in starts:
            free[cell] = 0
        ring, steps = starts, 0
        while ring and steps <= self.budget:
            yield ring
            inner, ring, steps = ring, [], steps + 1
            for cell in inner:
                for offset in self.offsets:
                    near = cell + offset
                    if free[near] and (can_enter is None or can_enter(names[near], names[cell])):
                        free[near] = 0
                        came_from[near] = cell
                        ring.append(near)

    def _cheapest_first(
        self, starts: list[int], cost: Cost, came_from: dict[int, int]
    ) -> Iterator[tuple[int, float]]:
        """Dijkstra's search: each cell with its cost, in rising order."""
        free, names, can_enter = self.free, self.geometry.names, self.can_enter
        best: dict[int, float] = dict.fromkeys(starts, 0)
        heap = [(best[cell], cell) for cell in sorted(starts)]
        while heap:
            spent, cell = heappop(heap)
            if spent > best[cell]:
                continue
            yield cell, spent
            free[cell] = 0
            for offset in self.offsets:
                near = cell + offset
                if free[near] and (can_enter is None or can_enter(names[near], names[cell])):
                    total = spent + _price(cost(names[near], names[cell]), names[near])
                    if total <= self.budget and total < best.get(near, math.inf):
                        best[near] = total
                        came_from[near] = cell
                        heappush(heap, (total, near))

    def _meet_in_the_middle(self, start: int, goal: int, cost: Cost) -> list[int] | None:
        """Dijkstra's search from both ends, which looks at about half as many cells."""
        names, offsets = self.geometry.names, self.offsets
        self.free[start] = 1
        # Flat lists are read faster than dicts. With no infinity in them, whole prices stay ints.
        ahead, behind = (
            _Front([0], {0: [end]}, [None] * len(names), self.free.copy(), [0] * len(names))
            for end in (start, goal)
        )
        ahead.best[start] = behind.best[goal] = 0
        shortest, meeting, lead = math.inf, 0, 0
        while ahead.totals and behind.totals:
            least = ahead.totals[0] + behind.totals[0]
            if least >= shortest or least > self.budget:
                break
            forward = lead <= 0
            totals, waiting, best, free, came_from = ahead if forward else behind
            other = behind.best if forward else ahead.best
            cells = waiting.pop(spent := heappop(totals))
            lead += len(cells) if forward else -len(cells)
            for cell in cells:
                if not free[cell] or (cell == start and not forward):
                    continue
                free[cell] = 0
                here = names[cell]
                for offset in offsets:
                    near = cell + offset
                    if free[near]:
                        price = cost(names[near], here) if forward else cost(here, names[near])
                        if type(price) is not int or price <= 0:
                            _price(price, names[near] if forward else here)
                        total = spent + price
                        known = best[near]
                        if known is None or total < known:
                            best[near] = total
                            came_from[near] = cell
                            if total in waiting:
                                waiting[total].append(near)
                            else:
                                waiting[total] = [near]
                                heappush(totals, total)
                            if (rest := other[near]) is not None and total + rest < shortest:
                                shortest, meeting = total + rest, near
        if not meeting or shortest > self.budget:
            return None
        back = [goal, *_trace(behind.came_from, goal, meeting)]
        return _trace(ahead.came_from, start, meeting) + back[-2::-1]

    def _head_for(self, start: int, goal: int) -> list[int] | None:
        """A* at unit cost, or `None` once so many detours show that the goal's bearing is no guide.

        A step either nears the goal or lengthens the route by two, so a stack for each number
        of detours does the work of a heap. One byte a cell says both that it is taken and whence.
        """
        taken, width = self.free.translate(_NOT), self.geometry.width
        goal_col = goal % width
        row_start, row_end = goal - goal_col, goal - goal_col + width
        taken[start] = True
        stack = [start]
        for _ in range((self.geometry.rows + width) // 12):
            expanded = []
            while stack:
                expanded.append(cell := stack.pop())
                if (col := cell % width) < goal_col:
                    if not taken[near := cell + 1]:
                        taken[near] = _RIGHT
                        stack.append(near)
                elif col > goal_col and not taken[near := cell - 1]:
                    taken[near] = _LEFT
                    stack.append(near)
                if cell < row_start:
                    if not taken[near := cell + width]:
                        taken[near] = _DOWN
                        stack.append(near)
                elif cell > row_end:
                    if not taken[near := cell - width]:
                        taken[near] = _UP
                        stack.append(near)
                elif cell == goal:
                    steps, route = {_UP: -width, _DOWN: width, _LEFT: -1, _RIGHT: 1}, []
                    while cell != start:
                        route.append(cell)
                        cell -= steps[taken[cell]]
                    return route[::-1]
            for cell in expanded:
                if not taken[near := cell - width]:
                    taken[near] = _UP
                    stack.append(near)
                if not taken[near := cell + width]:
                    taken[near] = _DOWN
                    stack.append(near)
                if not taken[near := cell - 1]:
                    taken[near] = _LEFT
                    stack.append(near)
                if not taken[near := cell + 1]:
                    taken[near] = _RIGHT
                    stack.append(near)
        return None

    def _flood(self, start: int, goal: int) -> list[int] | None:
        """Breadth first over four neighbours, unrolled because a loop over them is slower."""
        width = self.geometry.width
        came_from = list(self.free.translate(_NOT))  # 0 for as long as a cell may be entered.
        came_from[start] = start
        queue = [start]
        for cell in queue:
            if cell == goal:
                return _trace(came_from, start, goal)
            if not came_from[near := cell - width]:
                came_from[near] = cell
                queue.append(near)
            if not came_from[near := cell + width]:
                came_from[near] = cell
                queue.append(near)
            if not came_from[near := cell - 1]:
                came_from[near] = cell
                queue.append(near)
            if not came_from[near := cell + 1]:
                came_from[near] = cell
                queue.append(near)
        return None


def _price(price: float, coord: str) -> float:
    if isinstance(price, int | float | Real) and price > 0:
        return price
    raise OptionError(f"the cost of entering {coord} must be above 0, not {brief(price)}")


def _trace(came_from: dict[int, int] | list[int], start: int, end: int) -> list[int]:
    route = []
    while end != start:
        route.append(end)
        end = came_from[end]
    route.reverse()
    return route
