"""A shortest solution, by A* search from push to push."""

import math
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from heapq import heappop, heappush
from itertools import accumulate
from time import perf_counter
from typing import NamedTuple

from plyboard import FrozenBoard, Item, PlyboardError, step_coord

from .position import BOX, WAYS, Sokoban

MAX_WORK = 5_000_000
"""The most pushes that the solver tries, times the squares of the level."""

LETTERS = {way: letter for letter, way in WAYS.items()}

# The step to take in each position along the solution that `next_step` found last.
_steps_ahead: dict[Sokoban, str] = {}


class TooHardError(PlyboardError):
    """The solver gave up, so there may or may not be a solution."""


class Push(NamedTuple):
    """The square that the player walks to, and the move that pushes a box from there."""

    stand: str
    letter: str

    def apply(self, position: Sokoban) -> Sokoban:
        return replace(position, player=self.stand).after(self.letter)


def pushes_to_goal(position: Sokoban) -> dict[str, int]:
    """The fewest pushes that bring a lone box to a goal, found by pulling boxes off the goals."""
    walls = position.walls

    def can_pull(square: str, came_from: str) -> bool:
        way = walls.direction(came_from, square)
        assert way is not None
        return walls.is_empty(square) and walls.is_empty(step_coord(square, way))

    return walls.reachable(position.goals, can_enter=can_pull)


def dead_squares(position: Sokoban) -> list[str]:
    """The floor from which no box can ever reach a goal."""
    alive = pushes_to_goal(position)
    return [at for at in position.walls if position.walls.is_empty(at) and at not in alive]


def solve(start: Sokoban, *, work: int = MAX_WORK, deadline: float = math.inf) -> str | None:
    """A solution with the fewest steps, in LURD letters, or `None` if there is none.

    Raises `TooHardError` when the work is used up or `time.perf_counter()` passes the deadline.
    """
    distance = pushes_to_goal(start)
    if not all(box in distance for box in start.boxes):
        return None
    # An entry is the least length that a solution by way of it can have, the pushes so far, their
    # steps and the position. No two have the same pushes, so positions are never compared.
    heap: list[tuple[int, tuple[Push, ...], int, Sokoban]] = [(0, (), 0, start)]
    seen = set()
    while heap:
        _, plan, steps, position = heappop(heap)
        if position.boxes == position.goals:
            return spell(start, plan)
        if (position.player, position.boxes) in seen:
            continue
        seen.add((position.player, position.boxes))
        for push, cost in pushes(position, distance):
            work -= len(start.walls)
            if work < 0 or perf_counter() > deadline:
                raise TooHardError(f"the solver gave up after {len(seen):,} positions")
            pushed = push.apply(position)
            to_go = sum(distance[box] for box in pushed.boxes)
            heappush(heap, (steps + cost + to_go, (*plan, push), steps + cost, pushed))
    return None


def next_step(position: Sokoban, *, deadline: float = math.inf) -> str | None:
    """The first move of a shortest solution. Following that solution takes no further search."""
    if step := _steps_ahead.get(position):
        return step
    steps = (solve(position, deadline=deadline) or "").lower()
    _steps_ahead.clear()
    _steps_ahead.update(
        zip(accumulate(steps, Sokoban.after, initial=position), steps, strict=False)
    )
    return steps[:1] or None


def pushes(position: Sokoban, alive: Container[str]) -> Iterator[tuple[Push, int]]:
    """Each push onto a square that is not dead, and the steps to walk up and make it."""
    walks = obstacles(position).reachable(position.player)
    for box in position.boxes:
        for letter, way in WAYS.items():
            stand, target = step_coord(box, way, -1), step_coord(box, way)
            if stand in walks and target in alive and position.is_free(target):
                yield Push(stand, letter), walks[stand] + 1


def spell(position: Sokoban, plan: Iterable[Push]) -> str:
    """The LURD letters of some pushes and of the walks between them."""
    letters = []
    for push in plan:
        board = obstacles(position)
        path = board.find_path(position.player, push.stand) or []
        ways = map(board.direction, [position.player, *path], path)
        letters += [*(LETTERS[way] for way in ways if way), push.letter.upper()]
        position = push.apply(position)
    return "".join(letters)


def obstacles(position: Sokoban) -> FrozenBoard[Item]:
    """A board on which the player may walk over every empty square."""
    return position.walls.with_items(dict.fromkeys(position.boxes, BOX))
