"""How hard one search may try."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from random import Random
from time import perf_counter
from typing import NamedTuple

from plyboard.core import checks
from plyboard.rules import RandomSource
from plyboard.rules.levels import LEVELS
from plyboard.rules.randomness import Seed
from plyboard.search.findings import Findings

MAX_DEPTH = 64
"""The most plies that a search looks ahead."""

# The part of a game's `search_work` that each level gets, unless the search has limits of its own.
_SHARES_OF_WORK = {"random": 1, "easy": 0.01, "medium": 0.1, "strong": 1}
# The rest of the time is kept for unwinding the search and freeing its tables.
_SHARE_OF_TIME = 0.95
_MOST_SECONDS = 1e6


class Limits(NamedTuple):
    """The bounds of one level: units of work, which are mostly positions, and plies."""

    work: float
    depth: int = MAX_DEPTH


class Exhausted(Exception):  # noqa: N818 (it is no error)
    """Raised by `Effort.spend` when a search must stop.

    Catch it in `Game.think`, and return the best move so far.
    """


class Effort:
    """The limits of one search, which `best_move` passes to `Game.think`. It also counts the work.

    - `level`, `seconds` and `depth` are the arguments of `best_move`.
    - `deadline` is the `time.perf_counter` value at which to stop. The library moves it earlier to
      cancel a search.
    - `random` is a `random.Random`, and `dice` is a `RandomSource`. Both derive from the seed.
    """

    _unpromised = ("latest", "limit", "limit_playouts", "lines", "on_round", "scale", "work_left")

    def __init__(
        self,
        level: str = "strong",
        seconds: float | None = None,
        depth: int | None = None,
        seed: Seed | None = None,
        search_work: float = 30_000,
    ) -> None:
        self.level = checks.one_of("level", level, LEVELS)
        self.seconds = seconds
        self.deadline = math.inf
        if seconds is not None:
            checks.number("seconds", seconds, 0, _MOST_SECONDS)
            self.deadline = perf_counter() + _SHARE_OF_TIME * seconds
        self.depth = None if depth is None else checks.whole_number("depth", depth, 1, MAX_DEPTH)
        self.random = Random(RandomSource(seed).state)
        self.dice = RandomSource(self.random.getrandbits(32))  # Never the game's own source.
        self.lines = 0  # How many moves need values. `best_move` wants none.
        self.on_round: Callable[[Findings], None] | None = None  # It hears of each new depth.
        # The position and the findings of the last `Game.think`, for an override that calls it.
        self.latest: tuple[object, Findings] | None = None
        self.scale = 1.0  # What `limit` multiplies a level's work by.
        self.work_left = math.inf
        if self._is_bounded_by_work():
            self.work_left = search_work * _SHARES_OF_WORK[self.level]
        if scope := _scope.get():
            scope.add(self)

    def spend(self, work: float = 1) -> None:
        """Count work, such as one position searched. Raise `Exhausted` if the search must stop.

        A search must stop at the deadline, or when its work passes the level's limit. The limit is
        the game's `search_work` for `strong`, a tenth of that for `medium`, and a hundredth for
        `easy`. Work has no limit if `depth` is given, or if `strong` is given `seconds`.
        """
        self.work_left -= work
        if self.work_left < 0 or perf_counter() > self.deadline:
            raise Exhausted("the search has used up its work or time; catch this in think")

    def limit(self, levels: Mapping[str, Limits]) -> int:
        """Apply a search's own bounds for this level, and return the depth to search to."""
        limits = levels[self.level]
        if self._is_bounded_by_work():
            self.work_left = limits.work * self.scale
        return self.depth or limits.depth

    def limit_playouts(self, levels: Mapping[str, Limits]) -> int:
        """As `limit`, for playouts. No depth ends them, so without a clock the work must."""
        if self.seconds is None:
            self.work_left = levels[self.level].work * self.scale
        return self.limit(levels)

    def _is_bounded_by_work(self) -> bool:
        """A given depth replaces the bound on work, and given seconds replace it for `strong`.

        Seconds only cut the lower levels short, so that they stay as weak as they are meant to be.
        """
        if self.depth is not None:
            return False
        return self.level != "strong" or self.seconds is None


class _SearchScope:
    """The searches of one `search_scope`.

    One thread may add a search while another closes the scope. Each makes its own change before it
    looks at the other's, so at least one of them stops the search, and no lock is needed.
    """

    def __init__(self) -> None:
        self._efforts: list[Effort] = []
        self._is_closed = False

    def add(self, effort: Effort) -> None:
        self._efforts.append(effort)
        if self._is_closed:
            effort.deadline = 0

    def close(self) -> None:
        self._is_closed = True
        for effort in self._efforts:
            effort.deadline = 0


# A context variable reaches the `Effort` that is made inside any game's own `best_move`.
_scope = ContextVar[_SearchScope | None]("search_scope", default=None)


@contextmanager
def search_scope() -> Iterator[Callable[[], None]]:
    """On leaving this block, stop the searches that it started, even those that have yet to begin.

    It serves searches in threads that take over its context, as those of `asyncio.to_thread` do.
    The block gets a function with which any thread can stop them sooner.
    """
    scope = _SearchScope()
    token = _scope.set(scope)
    try:
        yield scope.close
    finally:
        scope.close()
        _scope.reset(token)
