"""The squares of a board: their coords, their names, and their places in a bitboard."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from plyboard.checkers.variants import MAX_SIZE, MIN_SIZE, VARIANTS
from plyboard.core import checks
from plyboard.core.coords import ANGULAR_DIRECTIONS, LINEAR_DIRECTIONS
from plyboard.core.geometry import geometry
from plyboard.core.tables import Table
from plyboard.errors import CoordError, OptionError


class Layout:
    """One variant on one size of board. The engine knows a square as the number of its bit.

    That is the square's cell in the core's geometry, halved where only the dark ones are used.
    The frame leaves unused bits along the edges, so a step is the same shift everywhere.
    """

    def __init__(self, key: tuple[str, int], /) -> None:
        self.variant = variant = VARIANTS[key[0]]
        self.size = size = key[1]
        self.files = "abcdefghijkl"[:size][::-1]
        self._shape = shape = geometry(size, size)
        spacing = 2 if variant.diagonal else 1
        ways = ANGULAR_DIRECTIONS if variant.diagonal else LINEAR_DIRECTIONS
        self.ways = sorted(shape.offsets[way] // spacing for way in ways)
        """The four steps. The last two lead to higher bits, and so towards Black."""
        self.places = {
            (shape.cell(f"{row}|{col}") - shape.cell("0|0")) // spacing: (row, col)
            for row in range(size)
            for col in range(size)
            if (row + col) % 2 or not variant.diagonal
        }
        self.everywhere = sum(1 << at for at in self.places)
        self.coords = {at: f"{row}|{col}" for at, (row, col) in self.places.items()}
        lettered = {at: f"{self.files[col]}{row + 1}" for at, (row, col) in self.places.items()}
        backwards = reversed(self.places) if variant.diagonal else ()
        self.numbers = {at: str(number) for number, at in enumerate(backwards, 1)}
        self.names = self.numbers if variant.numbered else lettered
        self.spellings = {
            text: at for kind in (self.coords, lettered, self.numbers) for at, text in kind.items()
        }

    def find(self, square: object) -> int:
        """The square of a coord, a name or a number."""
        at = None
        if isinstance(square, str):
            at = self.spellings.get(square)
            if at is None and "|" not in square:
                at = self.spellings.get(square.lower().lstrip("0"))
        elif type(square) is int:
            at = self.spellings.get(checks.brief(square))
        if at is None:
            kind = "dark square" if self.variant.diagonal else "square"
            board = f"{self.size}x{self.size} {self.variant.name} board"
            raise CoordError(f"{checks.brief(square)} is not a {kind} of the {board}")
        return at

    def coord(self, square: object) -> str:
        """The coord of any spelling of a square. A light square is known by its coord alone."""
        if isinstance(square, str) and "|" in square and self._shape.cell(square):
            return square
        return self.coords[self.find(square)]

    def rows(self, *rows: int) -> int:
        """The bits of some rows."""
        return sum(1 << at for at, (row, _) in self.places.items() if row in rows)

    def ray(self, at: int, way: int) -> list[int]:
        """The squares from one on, without it, as far as the edge."""
        found = []
        while (at := at + way) in self.places:
            found.append(at)
        return found

    def way(self, start: int, end: int) -> int:
        """The step that leads from one square to another, or 0 if none does."""
        return next((way for way in self.ways if end in self.ray(start, way)), 0)

    def __reduce__(self) -> tuple[Any, ...]:
        return layout_of, (self.variant.name, self.size)


_LAYOUTS = Table(Layout)


def layout_of(variant: str, size: int | None = None) -> Layout:
    """The one layout of a variant, on its usual board or another."""
    variant = checks.one_of("variant", variant, VARIANTS)
    if size is None:
        size = VARIANTS[variant].size
    elif checks.whole_number("size", size, MIN_SIZE, MAX_SIZE) % 2:
        raise OptionError(f"size must be even, not {size}")
    return _LAYOUTS[variant, size]


def squares_of(bits: int) -> Iterator[int]:
    """The squares of a bitboard, the highest first."""
    while bits:
        yield (at := bits.bit_length() - 1)
        bits ^= 1 << at


def from_square(
    square: str | int, *, variant: str = "international", size: int | None = None
) -> str:
    """The coord of a square's number or name.

    >>> from_square(32), from_square("a1", variant="russian")
    ('3|6', '0|7')
    """
    layout = layout_of(variant, size)
    return layout.coords[layout.find(square)]


def to_square(coord: str, *, variant: str = "international", size: int | None = None) -> str:
    """A square as the variant writes it.

    >>> to_square("3|6"), to_square("0|7", variant="russian")
    ('32', 'a1')
    """
    layout = layout_of(variant, size)
    return layout.names[layout.find(coord)]
