"""Searches over a geometry's cells. Coords appear only where a caller's callback needs them."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from numbers import Real
from typing import NamedTuple

from plyboard.core.checks import brief
from plyboard.core.coords import LINEAR_DIRECTIONS
from plyboard.core.geometry import OFF_BOARD, Geometry
from plyboard.errors import OptionError

CanEnter = Callable[[str, str], object]
Cost = Callable[[str, str], float]

# What a search notes of a cell: that it may still be entered, that it may not, or by which step it
# was entered.
_UNVISITED, _BLOCKED, _UP, _DOWN, _LEFT, _RIGHT = range(6)
_FREE_TO_UNVISITED = bytes.maketrans(bytes([1, 0]), bytes([_UNVISITED, _BLOCKED]))

# A* gives up after one detour for this many rows and columns. A route that winds more, as in a
# maze, is found sooner by a breadth-first search.
_ROWS_AND_COLS_PER_DETOUR = 12


class _Frontier(NamedTuple):
    """One half of a search from both ends."""

    totals: list[float]
    """A heap of the keys of `waiting`. Many cells share a total, so it stays small."""
    waiting: dict[float, list[int]]
    """The cells that are yet to be expanded, by their total cost from this end."""
    best: list[float | None]
    """Each cell's least total so far. `None` stands for infinity, so that ints stay ints."""
    free: bytearray
    came_from: list[int]


def _frontier_at(end: int, free: bytearray) -> _Frontier:
    # These are flat lists, which are read faster than dicts.
    best: list[float | None] = [None] * len(free)
    best[end] = 0
    return _Frontier([0], {0: [end]}, best, free.copy(), [OFF_BOARD] * len(free))


@dataclass
class Walk:
    """The terms of one search.

    `free` has a 1 for each cell that may be entered, and the search changes it as it goes.
    `offsets` lead from a cell to its neighbours, unless `offsets_from` gives each cell its own.
    """

    geometry: Geometry
    free: bytearray
    offsets: Sequence[int]
    budget: float = math.inf
    can_enter: CanEnter | None = None
    cost: Cost | None = None
    offsets_from: Callable[[int], Sequence[int]] | None = None

    def distances(self, starts: list[int]) -> dict[int, float]:
        """The steps or the cost from the nearest start to each cell within the budget."""
        if self.cost:
            return dict(self._dijkstra(starts, self.cost, {}))
        levels = enumerate(self._breadth_first(starts, {}))
        return {cell: steps for steps, level in levels for cell in level}

    def route(self, start: int, goal: int) -> list[int] | None:
        """A shortest route without its start, or `None`."""
        if start == goal:
            return []
        if not self.free[goal]:
            return None
        # The quicker searches need a regular grid, in which every step can also be taken backwards.
        is_regular = self.can_enter is None and self.offsets_from is None
        if is_regular and self.cost:
            return self._bidirectional_dijkstra(start, goal, self.cost)
        if is_regular and len(self.offsets) == len(LINEAR_DIRECTIONS):
            route = self._a_star(start, goal) or self._breadth_first_route(start, goal)
            return route if route and len(route) <= self.budget else None
        came_from: dict[int, int] = {}
        if self.cost:
            reached = self._dijkstra([start], self.cost, came_from)
            found = any(cell == goal for cell, _ in reached)
        else:
            found = any(goal in came_from for _ in self._breadth_first([start], came_from))
        return _trace_route(came_from, start, goal) if found else None

    def _breadth_first(self, starts: list[int], came_from: dict[int, int]) -> Iterator[list[int]]:
        """The levels of a breadth-first search: the starts, the cells one step away, and so on."""
        free, names, can_enter = self.free, self.geometry.names, self.can_enter
        offsets, offsets_from = self.offsets, self.offsets_from
        for cell in starts:
            free[cell] = 0
        level, steps = starts, 0
        while level and steps <= self.budget:
            yield level
            previous, level = level, []
            steps += 1
            for cell in previous:
                for offset in offsets_from(cell) if offsets_from else offsets:
                    near = cell + offset
                    if free[near] and (can_enter is None or can_enter(names[near], names[cell])):
                        free[near] = 0
                        came_from[near] = cell
                        level.append(near)

    def _dijkstra(
        self, starts: list[int], cost: Cost, came_from: dict[int, int]
    ) -> Iterator[tuple[int, float]]:
        """Dijkstra's search: each cell with its cost, in rising order."""
        free, names, can_enter = self.free, self.geometry.names, self.can_enter
        offsets, offsets_from = self.offsets, self.offsets_from
        best: dict[int, float] = dict.fromkeys(starts, 0)
        heap = [(best[cell], cell) for cell in sorted(starts)]
        while heap:
            spent, cell = heappop(heap)
            if spent > best[cell]:
                continue
            yield cell, spent
            free[cell] = 0
            for offset in offsets_from(cell) if offsets_from else offsets:
                near = cell + offset
                if free[near] and (can_enter is None or can_enter(names[near], names[cell])):
                    total = spent + _checked_price(cost(names[near], names[cell]), names[near])
                    if total <= self.budget and total < best.get(near, math.inf):
                        best[near] = total
                        came_from[near] = cell
                        heappush(heap, (total, near))

    def _bidirectional_dijkstra(self, start: int, goal: int, cost: Cost) -> list[int] | None:
        """Dijkstra's search from both ends, which looks at about half as many cells.

        It is one long loop, so that it makes no call for a step but that of `cost`.
        """
        names, offsets = self.geometry.names, self.offsets
        self.free[start] = 1  # The backward half must be able to reach it.
        ahead, behind = _frontier_at(start, self.free), _frontier_at(goal, self.free)
        shortest, meeting = math.inf, OFF_BOARD
        forward_lead = 0  # How many more cells the forward half has expanded than the other.
        while ahead.totals and behind.totals:
            least_possible = ahead.totals[0] + behind.totals[0]
            if least_possible >= shortest or least_possible > self.budget:
                break
            forward = forward_lead <= 0
            totals, waiting, best, free, came_from = ahead if forward else behind
            best_of_other_half = behind.best if forward else ahead.best
            spent = heappop(totals)
            cells = waiting.pop(spent)
            forward_lead += len(cells) if forward else -len(cells)
            for cell in cells:
                if not free[cell] or (cell == start and not forward):
                    continue
                free[cell] = 0
                here = names[cell]
                for offset in offsets:
                    near = cell + offset
                    if free[near]:
                        price = cost(names[near], here) if forward else cost(here, names[near])
                        if type(price) is not int or price <= 0:  # Most prices need no more check.
                            _checked_price(price, names[near] if forward else here)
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
                            rest = best_of_other_half[near]
                            if rest is not None and total + rest < shortest:
                                shortest, meeting = total + rest, near
        if meeting == OFF_BOARD or shortest > self.budget:
            return None
        from_goal = [goal, *_trace_route(behind.came_from, goal, meeting)]
        from_goal.pop()  # This is the meeting cell, with which the first half ends.
        return _trace_route(ahead.came_from, start, meeting) + from_goal[::-1]

    def _a_star(self, start: int, goal: int) -> list[int] | None:
        """A* over four neighbours at unit cost; `None` if it finds no route with few detours.

        A step either nears the goal or is a detour, which lengthens the route by two. So a stack
        for each number of detours does the work of a heap. Each byte of `entered_by` is 0 while its
        cell is unvisited, and then the step by which it was entered. The steps are written out,
        because a loop over them is slower.
        """
        entered_by, width = self.free.translate(_FREE_TO_UNVISITED), self.geometry.width
        goal_col = goal % width
        goal_row_start = goal - goal_col
        goal_row_end = goal_row_start + width
        entered_by[start] = _BLOCKED
        stack = [start]
        for _ in range((self.geometry.rows + width) // _ROWS_AND_COLS_PER_DETOUR):
            # First take every step that nears the goal.
            expanded = []
            while stack:
                cell = stack.pop()
                expanded.append(cell)
                col = cell % width
                if col < goal_col:
                    near = cell + 1
                    if not entered_by[near]:
                        entered_by[near] = _RIGHT
                        stack.append(near)
                elif col > goal_col:
                    near = cell - 1
                    if not entered_by[near]:
                        entered_by[near] = _LEFT
                        stack.append(near)
                if cell < goal_row_start:
                    near = cell + width
                    if not entered_by[near]:
                        entered_by[near] = _DOWN
                        stack.append(near)
                elif cell > goal_row_end:
                    near = cell - width
                    if not entered_by[near]:
                        entered_by[near] = _UP
                        stack.append(near)
                elif cell == goal:
                    return _trace_steps(entered_by, width, start, goal)
            # Then allow one more detour, from every cell that those steps have reached.
            for cell in expanded:
                near = cell - width
                if not entered_by[near]:
                    entered_by[near] = _UP
                    stack.append(near)
                near = cell + width
                if not entered_by[near]:
                    entered_by[near] = _DOWN
                    stack.append(near)
                near = cell - 1
                if not entered_by[near]:
                    entered_by[near] = _LEFT
                    stack.append(near)
                near = cell + 1
                if not entered_by[near]:
                    entered_by[near] = _RIGHT
                    stack.append(near)
        return None

    def _breadth_first_route(self, start: int, goal: int) -> list[int] | None:
        """A shortest route over four neighbours. As in `_a_star`, the steps are written out."""
        width = self.geometry.width
        # Each entry is 0 while its cell is unvisited, and then the cell that it was entered from.
        came_from = list(self.free.translate(_FREE_TO_UNVISITED))
        came_from[start] = start
        queue = [start]
        for cell in queue:
            if cell == goal:
                return _trace_route(came_from, start, goal)
            near = cell - width
            if not came_from[near]:
                came_from[near] = cell
                queue.append(near)
            near = cell + width
            if not came_from[near]:
                came_from[near] = cell
                queue.append(near)
            near = cell - 1
            if not came_from[near]:
                came_from[near] = cell
                queue.append(near)
            near = cell + 1
            if not came_from[near]:
                came_from[near] = cell
                queue.append(near)
        return None


def _checked_price(price: float, coord: str) -> float:
    if isinstance(price, int | float | Real) and price > 0:
        return price
    raise OptionError(f"the cost of entering {coord} must be above 0, not {brief(price)}")


def _trace_steps(entered_by: bytearray, width: int, start: int, end: int) -> list[int]:
    """The route to `end` without its start, from the step by which each cell was entered."""
    offsets = {_UP: -width, _DOWN: width, _LEFT: -1, _RIGHT: 1}
    route = []
    while end != start:
        route.append(end)
        end -= offsets[entered_by[end]]
    route.reverse()
    return route


def _trace_route(came_from: dict[int, int] | list[int], start: int, end: int) -> list[int]:
    """The route to `end` without its start, from the cell that each cell was entered from."""
    route = []
    while end != start:
        route.append(end)
        end = came_from[end]
    route.reverse()
    return route
