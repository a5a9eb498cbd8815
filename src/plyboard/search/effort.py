"""How hard one search may try."""

from __future__ import annotations

import math
from collections.abc import Mapping
from random import Random
from time import perf_counter
from typing import NamedTuple

from plyboard.core import checks
from plyboard.rules import RandomSource
from plyboard.rules.randomness import Seed

LEVELS = ("random", "easy", "medium", "strong")
MAX_DEPTH = 64
"""The most plies that a search looks ahead."""


class Limits(NamedTuple):
    """The bounds of one level: units of work, which are mostly positions, and plies."""

    work: float
    depth: int = MAX_DEPTH


class Exhausted(Exception):  # noqa: N818 (it is no error)
    """The time or the work is used up. A search catches this and gives its best so far."""


class Effort:
    """The arguments of `best_move`, as `Game.think` gets them.

    `deadline` is on the clock of `time.perf_counter`. `random` is a `random.Random` and `dice` a
    `RandomSource`, both from the seed.
    """

    _unpromised = ("limit", "scale", "spend", "work_left")

    def __init__(
        self,
        level: str = "strong",
        seconds: float | None = None,
        depth: int | None = None,
        seed: Seed | None = None,
    ) -> None:
        self.level = checks.one_of("level", level, LEVELS)
        self.seconds = None if seconds is None else checks.number("seconds", seconds, 0, 1e6)
        self.depth = None if depth is None else checks.whole_number("depth", depth, 1, MAX_DEPTH)
        # A twentieth is kept for unwinding the search and freeing its tables.
        self.deadline = math.inf if seconds is None else perf_counter() + 0.95 * seconds
        self.random = Random(RandomSource(seed).state)
        self.dice = RandomSource(self.random.getrandbits(32))  # Never the game's own source.
        self.work_left = math.inf
        self.scale = 1.0  # Of the work that a level is allowed.

    def limit(self, levels: Mapping[str, Limits]) -> int:
        """Apply a player's bounds for this level, and return the depth to search to.

        A given depth replaces them. Given seconds free `strong` of its bound on work, and only
        cut the lower levels short, which so stay as weak as they are meant to be.
        """
        work, depth = levels[self.level]
        if self.depth is None and not (self.level == "strong" and self.seconds is not None):
            self.work_left = work * self.scale
        return self.depth or depth

    def spend(self, work: float = 1) -> None:
        """Count some work, and raise `Exhausted` if there was no more to spend."""
        self.work_left -= work
        if self.work_left < 0 or perf_counter() > self.deadline:
            raise Exhausted
