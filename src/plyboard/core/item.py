"""The ready-made thing to put on a board, and how it moves."""

from __future__ import annotations

import dataclasses
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Self

from plyboard.core import checks
from plyboard.core.coords import Direction, to_direction

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    D = TypeVar("D", default=Any)  # The default lets a bare `Item("pawn")` pass a type checker.
else:
    from typing import TypeVar

    D = TypeVar("D")


@dataclass(frozen=True, init=False)
class Movement:
    """How a piece moves: up to `steps` squares in each of `directions`.

    With `steps=None`, the piece slides as far as the edge.
    """

    directions: tuple[Direction, ...]
    steps: int | None

    def __init__(self, directions: str | Iterable[str], steps: int | None = 1) -> None:
        names = [directions] if isinstance(directions, str) else directions
        ways = map(to_direction, checks.collection("directions", names))
        if steps is not None:
            checks.whole_number("steps", steps, 0, sys.maxsize)
        object.__setattr__(self, "directions", tuple(dict.fromkeys(ways)))
        object.__setattr__(self, "steps", steps)


@dataclass(frozen=True, repr=False)
class Item(Generic[D]):
    """A thing on a square, such as a piece, a stone, a gem or a wall.

    `data` is any value of your own. The item's hash ignores it, so it may be a dict.

    >>> Item("pawn", "white").replace(name="queen")
    Item(name='queen', owner='white')
    """

    name: str
    owner: str | None = None
    movement: Movement | None = None
    data: D = field(default=None, hash=False)  # type: ignore[assignment]

    def __post_init__(self) -> None:
        checks.instance("an item's name", self.name, str)
        if self.owner is not None:
            checks.instance("an item's owner", self.owner, str)

    def replace(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        checks.mapping("item", changes, [each.name for each in dataclasses.fields(self)])
        return dataclasses.replace(self, **changes)

    def __repr__(self) -> str:
        values = ((each.name, getattr(self, each.name)) for each in dataclasses.fields(self))
        shown = ", ".join(f"{name}={value!r}" for name, value in values if value is not None)
        return f"{type(self).__name__}({shown})"
