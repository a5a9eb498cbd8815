"""Checkers moves. A whole chain of jumps is one move."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Final, final

from plyboard.checkers.squares import Layout

Route = tuple[int, ...]
"""The square that a piece starts on, then each one that it lands on."""


@final
class CheckersMove:
    """A step or a whole capture. Get one from `legal_moves()` or `parse_move()`.

    Its `str` is the full route. Routes with the same ends and the same captured pieces are equal.
    """

    __slots__ = ("_both", "_from", "_layout", "_route", "_taken")

    def __init__(self, layout: Layout, route: Route, taken: int, /) -> None:
        self._layout: Final = layout
        self._route: Final = route
        self._taken: Final = taken
        self._from: Final = 1 << route[0]
        self._both: Final = self._from ^ 1 << route[-1]  # Nothing, if it ends where it began.

    @property
    def origin(self) -> str:
        """The coord where the piece starts."""
        return self._layout.coords[self._route[0]]

    @property
    def target(self) -> str:
        """The coord where the piece ends."""
        return self._layout.coords[self._route[-1]]

    @property
    def path(self) -> tuple[str, ...]:
        """The coords that the piece lands on, the last of which is `target`."""
        return tuple(self._layout.coords[at] for at in self._route[1:])

    @property
    def captured(self) -> tuple[str, ...]:
        """The coords of the pieces that it takes, in the order of the jumps."""
        return tuple(self._layout.coords[at] for at in self._victims())

    def __eq__(self, other: object) -> bool:
        return type(other) is CheckersMove and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self._from, self._both, self._taken))

    def __reduce__(self) -> tuple[Any, ...]:
        return CheckersMove, (self._layout, self._route, self._taken)

    def __str__(self) -> str:
        return ("x" if self._taken else "-").join([self._layout.names[at] for at in self._route])

    def __repr__(self) -> str:
        return f"<CheckersMove {self}>"

    def _identity(self) -> tuple[object, ...]:
        return self._from, self._both, self._taken, self._layout

    def _victims(self) -> list[int]:
        victims: list[int] = []
        for start, end in zip(self._route, self._route[1:] if self._taken else (), strict=False):
            passed = range(start, end, self._layout.way(start, end))
            victims += [at for at in passed if self._taken >> at & 1 and at not in victims]
        return victims


@dataclass(frozen=True)
class CheckersDetails:
    """What a move did. `captured_pieces` has `man` or `king` for each coord of `captured`."""

    origin: str
    target: str
    path: tuple[str, ...]
    player: str
    piece: str
    captured: tuple[str, ...]
    captured_pieces: tuple[str, ...]
    crowned: bool
