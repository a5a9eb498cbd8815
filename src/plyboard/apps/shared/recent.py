"""A bounded store for the games of a server."""

from typing import Generic, TypeVar

T = TypeVar("T")


class RecentlyUsed(Generic[T]):
    """Values by id. Past `limit`, it forgets the one that was used longest ago. It has no lock."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._values: dict[str, T] = {}  # In the order of their last use.

    def add(self, key: str, value: T) -> None:
        """Keep a value under a new id."""
        if len(self._values) >= self._limit:
            del self._values[next(iter(self._values))]
        self._values[key] = value

    def get(self, key: str) -> T | None:
        """The value of an id, which counts as a use of it; `None` if it is not kept."""
        if key not in self._values:
            return None
        value = self._values.pop(key)
        self._values[key] = value
        return value
