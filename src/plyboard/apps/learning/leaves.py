"""The numbers and words within nested data, each under its path, such as `state.dice.0`."""

from __future__ import annotations

from collections.abc import Container
from typing import Any

from plyboard.core.json_text import to_plain

Leaf = tuple[str, Any]
"""A path, and the number or the text that it leads to."""

# These types need no `to_plain`, which would take longer than all the rest of an observation.
_NUMBERS = frozenset({int, bool, float})
_PLAIN = _NUMBERS | {str, dict, list, tuple}


def leaves(path: str, value: object, squares: Container[str]) -> list[Leaf]:
    """The leaves of a value as JSON would hold it. The squares in a list share that list's path.

    >>> leaves("state", {"dice": (6, 1), "ko": ["0|0"], "cube": None}, {"0|0"})
    [('state.dice.0', 6), ('state.dice.1', 1), ('state.ko', '0|0')]
    """
    found: list[Leaf] = []
    _collect(found, path, value, squares)
    return found


def _collect(found: list[Leaf], path: str, value: object, squares: Container[str]) -> None:
    if type(value) not in _PLAIN:
        value = to_plain(value)
    if isinstance(value, dict):
        for key, each in value.items():
            if type(each) in _NUMBERS:
                found.append((f"{path}.{key!s}", each))
            else:
                _collect(found, f"{path}.{key!s}", each, squares)
    elif isinstance(value, (list, tuple)):
        if not value:  # An empty list needs a plane too, as it may hold squares later.
            found.append((path, 0))
        for place, member in enumerate(value):
            each = member if type(member) in _PLAIN else to_plain(member)
            if isinstance(each, str) and each in squares:
                found.append((path, each))
            else:
                _collect(found, f"{path}.{place}", each, squares)
    elif value is not None:
        found.append((path, value))
