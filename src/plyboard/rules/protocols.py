"""Protocols by which a type checker reads a game's item and details types off its position.

`Position`, `Game` and `Ply` have one type parameter each. A method gets at a further type by
annotating its `self` with one of these, which the checker then matches against the position's own
methods. Only type checkers import this module.
"""

from typing import Any, Protocol, TypeVar

from plyboard.core import FrozenBoard

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class HasBoard(Protocol[T]):
    """A position whose board holds items of the type `T`."""

    def to_board(self) -> FrozenBoard[T]: ...
    def from_square(self, square: str, /) -> str: ...


class HasPieces(Protocol[T_co]):
    """A position whose `piece_at` returns a `T_co`."""

    def piece_at(self, square: str, /) -> T_co: ...


class HasDetails(Protocol[T_co]):
    """A position whose `describe` returns a `T_co`."""

    def describe(self, move: Any, /) -> T_co: ...
