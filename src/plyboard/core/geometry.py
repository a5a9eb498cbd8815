"""The shape of a board, shared by all boards of that shape."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any

from plyboard.core import checks
from plyboard.core.coords import DIRECTIONS, parse_coord
from plyboard.core.tables import Table
from plyboard.errors import CoordError

MAX_SIDE = 1024
"""The most rows, and the most columns, that a board may have."""

OFF_BOARD = 0
"""The cell of every square that does not exist. It is the only cell that is false."""

_MOST_COORDS_REMEMBERED = 131_072


class Geometry:
    """Rows, columns and holes, laid out as a flat array of cells inside a frame.

    The frame lets a walk add a fixed offset and test one byte, with no look at the edges.
    It is a row above the board, a row below, and a cell between each row and the next.
    """

    def __init__(self, rows: int, cols: int, holes: frozenset[str]) -> None:
        self.rows = rows
        self.cols = cols
        self.holes = holes
        self.width = cols + 1  # One column of frame serves both sides.
        self.offsets = {way: way.step.rows * self.width + way.step.cols for way in DIRECTIONS}
        self._cells = Table(self._find_cell, limit=_MOST_COORDS_REMEMBERED)

    def __reduce__(self) -> tuple[Any, ...]:
        return geometry, (self.rows, self.cols, sorted(self.holes))

    def cell(self, coord: str) -> int:
        """The cell of a coord, or `OFF_BOARD`."""
        try:
            return self._cells[coord]
        except TypeError:  # The coord is not even hashable, and the parser has the error for it.
            return self._find_cell(coord)

    def _find_cell(self, coord: str) -> int:
        row, col = parse_coord(coord)
        if 0 <= row < self.rows and 0 <= col < self.cols and coord not in self.holes:
            return self.cell_at(row, col)
        return OFF_BOARD

    def cell_at(self, row: int, col: int) -> int:
        """The cell of a row and a column, which must lie within the board."""
        return (row + 1) * self.width + col + 1

    def row_col(self, cell: int) -> tuple[int, int]:
        """The row and column of a cell."""
        row, col = divmod(cell - 1, self.width)
        return row - 1, col

    @cached_property
    def names(self) -> list[str]:
        """The coord of each cell; empty text where there is no square."""
        names = [""] * (self.width + 1)
        for row in range(self.rows):
            names += [f"{row}|{col}" for col in range(self.cols)]
            names.append("")
        names += [""] * self.width
        for hole in self.holes:
            names[self.cell_at(*parse_coord(hole))] = ""
        return names

    @cached_property
    def exists(self) -> bytes:
        """For each cell, 1 if it is a square."""
        return bytes(map(bool, self.names))

    def ray(self, cell: int, offset: int, steps: int | None = None) -> list[str]:
        """The squares from a cell on, without it, as far as an edge, a hole or `steps`."""
        names = self.names
        found: list[str] = []
        if cell == OFF_BOARD:
            return found
        cell += offset
        while names[cell] and len(found) != steps:
            found.append(names[cell])
            cell += offset
        return found


_cached_geometry = lru_cache(maxsize=16)(Geometry)


def geometry(rows: int, cols: int, holes: Iterable[str] = ()) -> Geometry:
    """The geometry of a shape, whose size and holes are checked."""
    checks.whole_number("rows", rows, 1, MAX_SIDE)
    checks.whole_number("cols", cols, 1, MAX_SIDE)
    missing = checks.collection("holes", holes)
    for hole in missing:
        row, col = parse_coord(hole)
        if not (0 <= row < rows and 0 <= col < cols):
            raise CoordError(f"the hole {hole} is off the {rows}x{cols} board")
    return _cached_geometry(rows, cols, frozenset(missing))
