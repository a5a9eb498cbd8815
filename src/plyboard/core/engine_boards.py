"""Boards made straight from an engine's state, without the checks that a user's items need."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeVar

from plyboard.core.bits import at_bits
from plyboard.core.board import FrozenBoard
from plyboard.core.geometry import OFF_BOARD, geometry

T = TypeVar("T")


class BoardMaker:
    """Makes the boards of one shape, for an engine that numbers its squares in its own way.

    >>> maker = BoardMaker(1, 3, {0: "0|2", 1: "0|1", 2: "0|0"})
    >>> maker.of_bitboards([("x", 0b001)]).items(), maker.of_text("..o", {"o": "ring"}).items()
    ([('0|2', 'x')], [('0|0', 'ring')])
    """

    def __init__(
        self, rows: int, cols: int, coords: Mapping[int, str], holes: Iterable[str] = ()
    ) -> None:
        """`coords` has the coord of each of the engine's squares."""
        self._geometry = shape = geometry(rows, cols, holes)
        self.cells = [OFF_BOARD] * (max(coords) + 1)
        """For each of the engine's squares, the cell under which a board keeps its item."""
        for square, coord in coords.items():
            self.cells[square] = shape.cell(coord)

    def of_cells(self, items: dict[int, T]) -> FrozenBoard[T]:
        """The board with these items by cell. It keeps the dict, so the caller must not."""
        # These are the fields that `BaseBoard.__init__` sets, without its checks of each item.
        board: FrozenBoard[T] = object.__new__(FrozenBoard)
        board.__dict__ = {"_geometry": self._geometry, "_items": items, "_empty": None}
        return board

    def of_bitboards(self, placed: Iterable[tuple[T, int]]) -> FrozenBoard[T]:
        """The board on which each item stands on all the squares of its bitboard."""
        items: dict[int, T] = {}
        for item, squares in placed:
            if squares:
                items.update(dict.fromkeys(at_bits(self.cells, squares), item))
        return self.of_cells(items)

    def of_text(self, text: str, items: Mapping[str, T]) -> FrozenBoard[T]:
        """The board of a text with a character a square. One that has no item is left empty."""
        squares = zip(self.cells, text, strict=False)  # The text may end in padding.
        return self.of_cells({cell: items[code] for cell, code in squares if code in items})
