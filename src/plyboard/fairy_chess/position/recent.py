"""The variants that were compiled last, so that an equal one need not be compiled again.

A backend makes a user's variant afresh for each save that it loads, and so does a worker for each
pickle. There is no lock, which a forked worker could inherit while it is held. Each step on the
dict is atomic, and at worst two threads both compile one variant.
"""

import marshal
from typing import Any, Generic, NamedTuple, TypeVar

V = TypeVar("V")

_WITHOUT_REFERENCES = 2  # Later versions of marshal also record which objects are identical.


class _Entry(NamedTuple, Generic[V]):
    variant: V
    size: int


class RecentVariants(Generic[V]):
    """Variants by their fields as JSON data. The oldest go once the sizes add up to over `room`."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._entries: dict[bytes, _Entry[V]] = {}

    def find(self, fields: object) -> V | None:
        """The variant that was kept with exactly these fields."""
        key = _key(fields)
        entry = self._entries.get(key) if key else None
        return entry.variant if entry else None

    def keep(self, fields: object, variant: V, size: int) -> None:
        """Keep a variant, unless it would take more than all the room."""
        key = _key(fields)
        if key is None or size > self._room:
            return
        self._entries[key] = _Entry(variant, size)
        room_left = self._room
        for each, entry in reversed(self._entries.copy().items()):
            room_left -= entry.size
            if room_left < 0:
                self._entries.pop(each, None)


def _key(fields: Any) -> bytes | None:
    """Bytes that tell order and types apart, as `==` does not for `True` and 1.

    It is `None` unless the fields are made of the built-in types alone.
    """
    try:
        return marshal.dumps(fields, _WITHOUT_REFERENCES)
    except ValueError:
        return None
