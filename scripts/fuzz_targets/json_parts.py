"""The parts of some JSON, and odd values to put in their places."""

from collections.abc import Iterator
from typing import Any

ODD_VALUES = [
    *(None, True, -1, 0, 10**30, 1e308, 0.5),
    *("", "x", "9" * 5000),
    *([], [[]], [None], {}, {"x": {}}),
]


def paths(value: Any) -> Iterator[tuple[str | int, ...]]:
    """The keys that lead to each part, but only to the first two of a list's members."""
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value[:2]):
            yield (key,)
            yield from ((key, *path) for path in paths(part))


def part_at(value: Any, path: tuple[str | int, ...]) -> Any:
    return part_at(value[path[0]], path[1:]) if path else value


def replaced(value: Any, path: tuple[str | int, ...], new: object) -> Any:
    """A copy in which the part at a path is a new one."""
    if not path:
        return new
    changed = value.copy()
    changed[path[0]] = replaced(value[path[0]], path[1:], new)
    return changed
