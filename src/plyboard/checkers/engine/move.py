"""Checkers moves. A whole chain of jumps is one move."""

from __future__ import annotations

from itertools import pairwise
from typing import Any, Final, final

from plyboard.checkers.engine.squares import Layout
from plyboard.core.frozen import Frozen, builder

Route = tuple[int, ...]
"""The square that a piece starts on, then each one that it lands on."""


@final
class CheckersMove(Frozen):
    """A step, or a whole sequence of jumps. Get one from `legal_moves()` or `parse_move()`.

    `str(move)` is the full route. Two moves are equal if they have the same origin, target and
    captured pieces, even if their routes differ.
    """

    __slots__ = ("_layout", "both_bits", "end", "route", "start", "start_bit", "taken")
    _unpromised = (*__slots__, "belongs_to", "victims")

    def __init__(self, layout: Layout, route: Route, taken: int, /) -> None:
        self._layout: Final = layout
        self.route: Final = route
        self.taken: Final = taken
        """The captured pieces as a bitboard, which is 0 for a step."""
        self.start: Final = route[0]
        self.end: Final = route[-1]
        self.start_bit: Final = 1 << self.start
        self.both_bits: Final = self.start_bit ^ (1 << self.end)
        """The squares that the piece leaves and reaches; none if it ends where it began."""

    @property
    def origin(self) -> str:
        """The coord where the piece starts."""
        return self._layout.coords[self.start]

    @property
    def target(self) -> str:
        """The coord where the piece ends."""
        return self._layout.coords[self.end]

    @property
    def path(self) -> tuple[str, ...]:
        """The coords that the piece lands on, the last of which is `target`."""
        return tuple(self._layout.coords[square] for square in self.route[1:])

    @property
    def captured(self) -> tuple[str, ...]:
        """The coords of the pieces that it takes, in the order of the jumps."""
        return tuple(self._layout.coords[square] for square in self.victims())

    def belongs_to(self, layout: Layout) -> bool:
        """Whether it is a move of this variant on this size of board."""
        return self._layout is layout

    def victims(self) -> list[int]:
        """The squares of the pieces that it takes, in the order of the jumps."""
        if not self.taken:
            return []
        passed = [
            square
            for start, end in pairwise(self.route)
            for square in range(start, end, self._layout.direction(start, end))
        ]
        # A Turkish king may come again over the square of a piece that it has taken.
        return [square for square in dict.fromkeys(passed) if self.taken >> square & 1]

    def __eq__(self, other: object) -> bool:
        return (
            type(other) is CheckersMove
            and (self.start, self.end, self.taken) == (other.start, other.end, other.taken)
            and other.belongs_to(self._layout)
        )

    def __hash__(self) -> int:
        return hash((self.start_bit, self.both_bits, self.taken))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self._layout, self.route, self.taken)

    def __str__(self) -> str:
        sign = "x" if self.taken else "-"
        return sign.join([self._layout.names[square] for square in self.route])

    def __repr__(self) -> str:
        return f"<CheckersMove {self}>"


Moves = tuple[CheckersMove, ...]

new_move = builder(CheckersMove)
"""`new_move(layout, route, taken)` makes a move. Nothing checks that it is legal."""


def _unpickle(layout: Layout, route: Route, taken: int) -> CheckersMove:
    return new_move(layout, route, taken)
