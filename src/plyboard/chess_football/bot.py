"""The computer player: it looks for a goal in this turn, and failing that for the best turn.

Five actions of a hundred choices each are too many to try. So goals are found by working back
from the rival king, and other turns by a beam search that asks the same of the rival's reply.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterator
from contextlib import suppress

from plyboard.chess_football.engine import END, Play, State, move_targets, plays, touch
from plyboard.chess_football.pitch import (
    AREAS,
    LINES,
    RIVAL,
    reach,
    spread,
    squares_of,
    steps_apart,
)
from plyboard.chess_football.tactics import carries, clean_passes, handed_over, shot, takes
from plyboard.search import Effort, Exhausted, Limits

LEVELS = {
    "easy": Limits(400, depth=2),
    "medium": Limits(3_000, depth=3),
    "strong": Limits(25_000, depth=5),
}
_WIDTHS = {"easy": (1,), "medium": (1,), "strong": (1, 4)}
_TIMED_WIDTHS = (1, 4, 16, 64, 256)
_BLUR = {"easy": 80, "medium": 10, "strong": 2}  # How far each level misjudges, so that it varies.
_GOAL = 1_000
_GOAL_SEARCH_WORK = 3  # A node of the search for a goal costs as much as judging this many states.


class Search:
    """One search, which looks `depth` actions ahead for each side."""

    def __init__(self, effort: Effort) -> None:
        self.effort = effort
        self.depth = effort.limit(LEVELS)
        self.choice, self.value = END, -math.inf
        self.hopes: dict[State, float] = {}
        self.dangers: dict[State, int] = {}
        self.goalless: set[tuple[State, int]] = set()

    def best(self, state: State) -> Play:
        """The first play of the best turn that is found."""
        effort = self.effort
        self.choice = shot(state) or next(takes(state), END)
        is_timed = effort.level == "strong" and effort.seconds is not None
        with suppress(Exhausted):
            if line := self._quickest_goal(state):
                return line[0]
            for width in _TIMED_WIDTHS if is_timed else _WIDTHS[effort.level]:
                self._beam(state, width)
        return self.choice

    def _beam(self, root: State, width: int) -> None:
        """Extend the `width` best turns by one action at a time, noting the best of all."""
        beam: list[tuple[State, Play | None]] = [(root, None)]
        for _ in range(min(self.depth, root.points)):
            firsts = {touch(at, play)[0]: first or play for at, first in beam for play in plays(at)}
            # Danger is dear to work out and only lowers a value, so it waits until that is on top.
            heap = [(-self._hope(at), False, n, at) for n, at in enumerate(firsts)]
            heapq.heapify(heap)
            beam = []
            while heap and len(beam) < width:
                cost, is_exact, n, state = heapq.heappop(heap)
                if not is_exact:
                    heapq.heappush(heap, (cost + self._danger(state), True, n, state))
                    continue
                if -cost > self.value:
                    self.choice, self.value = firsts[state], -cost
                if state.points:
                    beam.append((state, firsts[state]))

    def _hope(self, state: State) -> float:
        """The worth of ending the turn here, if the rival then has no goal."""
        self.effort.spend()
        state = state._replace(points=0)
        if state not in self.hopes:
            blur = self.effort.random.random() * _BLUR[self.effort.level]
            self.hopes[state] = _worth(state) + blur
        return self.hopes[state]

    def _danger(self, state: State) -> int:
        """The price of the rival's goal after this turn: the fewer its actions, the higher."""
        reply = handed_over(state)
        if reply not in self.dangers:
            line = self._quickest_goal(reply)
            self.dangers[reply] = _GOAL - 60 * len(line) if line else 0
        return self.dangers[reply]

    def _quickest_goal(self, state: State) -> tuple[Play, ...]:
        line: tuple[Play, ...] = ()
        points = min(self.depth, state.points)
        while points and (shorter := self._goal(state, points)):
            line, points = shorter, len(shorter) - 1
        return line

    def _goal(self, state: State, points: int) -> tuple[Play, ...]:
        """Plays that score within so many points, each of which touches the ball; or none."""
        if goal := shot(state):
            return (goal,)
        if points < 2 or (state, points) in self.goalless:
            return ()
        self.effort.spend(_GOAL_SEARCH_WORK)
        for play in _promising(state, points - 1) if state.has_ball else takes(state):
            after, _ = touch(state, play)
            if after.points and (rest := self._goal(after, points - 1)):
                return (play, *rest)
        self.goalless.add((state, points))
        return ()


def _promising(state: State, points: int) -> Iterator[Play]:
    """The holder's moves and passes after which a goal may take no more than so many points.

    This works back from the king on sets of squares. It lets a piece be in two places, so it
    promises too much, and the caller plays each line out.
    """
    cells, them, ball = state.cells, state.them, state.ball
    goal = state.king(RIVAL[state.side])
    team = [(at, cells[at].lower()) for at in squares_of(state.us)]
    runs = {at: move_targets(state, at) for at in squares_of(state.us & ~state.moved)}
    # `scoring` has, for each kind, the squares from which its passes lead to a goal in time.
    scoring = {kind: reach(kind, goal, them) & ~them for _, kind in team}
    sooner = dict.fromkeys(scoring, 0)
    for left in reversed(range(points)):
        aims = 0
        for at, kind in team:
            ends = runs.get(at, 0) & sooner[kind]
            if ends or scoring[kind] >> at & 1:
                aims |= 1 << at
            for end in squares_of(ends):  # A ball anywhere on the way there is taken along.
                for passed in LINES[at, end]:
                    aims |= 1 << passed
        if left:
            sooner = scoring
            scoring = {kind: sooner[kind] | spread(kind, aims, them) & ~them for kind in sooner}
    for target in squares_of(carries(state) & scoring[state.kind(ball)]):
        yield "move", ball, target
    for target in squares_of(clean_passes(state) & aims):
        yield "pass", ball, target


def _worth(state: State) -> float:
    """How well a finished turn leaves its side: the ball first, then pieces that can shoot."""
    reply = handed_over(state)
    is_exposed = reply.has_ball or any(takes(reply))
    if state.has_ball:
        worth = (0 if is_exposed else 160) + _threat(state)
    else:
        worth = (-120 if is_exposed else 20) + _pressure(state, reply) + 0.4 * _threat(state)
    return worth - 0.6 * _threat(reply)


def _pressure(state: State, reply: State) -> float:
    """How closely a side without the ball hems it in. Without this, a rival could run for ever."""
    covered = distance = 0
    for at in squares_of(state.us):
        kind, area = state.kind(at), AREAS[state.side]
        covered |= reach(kind, at, state.us | state.them) & (area if kind == "k" else ~area)
        distance += steps_apart(at, state.ball) * (kind != "k")
    pressure: float = 30 * (covered >> state.ball & 1) - distance
    if reply.has_ball:
        outlets = (carries(reply) | clean_passes(reply) & reply.us) & ~covered
        pressure -= 20 * math.log2(1 + outlets.bit_count())
    return pressure


def _threat(state: State) -> float:
    """How ready the side to play is to shoot, whoever has the ball."""
    goal, them = state.king(RIVAL[state.side]), state.them
    total = 0.0
    for at in squares_of(state.us):
        if (kind := state.kind(at)) != "k":
            shooting = reach(kind, goal, them) & ~them
            nearby = reach(kind, at, state.us | them) & shooting
            total += 14 * (shooting >> at & 1) + 7 * min(nearby.bit_count(), 2)
            total -= steps_apart(at, goal) * (2 if kind == "n" else 0.5)
    return total
