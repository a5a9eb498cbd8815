"""Look-up tables that fill themselves, so that importing a game builds nothing."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Cache(dict[K, V]):
    """A dict that starts afresh when it has `limit` entries, for a caller that fills it itself."""

    __slots__ = ("_limit",)

    def __init__(self, limit: int | None) -> None:
        self._limit = limit

    def keep(self, key: K, value: V) -> V:
        """Remember a value and return it, or return the one that another thread kept first."""
        if self._limit is not None and len(self) >= self._limit:
            self.clear()
        return self.setdefault(key, value)


class Table(Cache[K, V]):
    """`table[key]` is `compute(key)`, remembered. A hit costs less than one of `lru_cache`.

    A table that reaches `limit` entries starts afresh. Leave the limit out only where the keys
    are few by nature; such a table interns its values, also across threads.
    """

    __slots__ = ("_compute",)

    def __init__(self, compute: Callable[[K], V], limit: int | None = None) -> None:
        self._compute = compute
        self._limit = limit

    def __missing__(self, key: K) -> V:
        return self.keep(key, self._compute(key))
