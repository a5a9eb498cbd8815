"""The squares of a board: their coords, their names, and their places in a bitboard."""

from __future__ import annotations

from string import ascii_lowercase
from typing import Any

from plyboard.checkers.variants import MAX_SIZE, MIN_SIZE, VARIANTS
from plyboard.core import checks
from plyboard.core.coords import ANGULAR_DIRECTIONS, LINEAR_DIRECTIONS
from plyboard.core.engine_boards import BoardMaker
from plyboard.core.geometry import geometry
from plyboard.core.tables import Table
from plyboard.errors import CoordError, OptionError


class Layout:
    """One variant on one size of board. The engine knows a square as the number of its bit.

    That is the square's cell in the core's geometry, halved where only the dark ones are used.
    The geometry leaves unused bits along the edges, so a direction is the same shift everywhere.
    """

    def __init__(self, variant_and_size: tuple[str, int], /) -> None:
        name, size = variant_and_size
        self.variant = variant = VARIANTS[name]
        self.size = size
        self.files = ascii_lowercase[:size][::-1]
        """The letter of each column. Coords are the usual diagram turned round, so `a` is last."""
        self._geometry = cells = geometry(size, size)
        spacing = 2 if variant.diagonal else 1
        lines = ANGULAR_DIRECTIONS if variant.diagonal else LINEAR_DIRECTIONS
        self.directions = sorted(cells.offsets[line] // spacing for line in lines)
        """What each of the four steps adds to a square."""
        self.rising = [direction for direction in self.directions if direction > 0]
        """The two directions that lead to higher bits, the shorter first. White's men take both."""
        self.places = {
            (cells.cell(f"{row}|{col}") - cells.cell("0|0")) // spacing: (row, col)
            for row in range(size)
            for col in range(size)
            if (row + col) % 2 or not variant.diagonal
        }
        """The row and the column of each square that is played on."""
        self.all_squares = sum(1 << square for square in self.places)

        places = self.places.items()
        self.coords = {square: f"{row}|{col}" for square, (row, col) in places}
        self.board_maker = BoardMaker(size, size, self.coords)
        lettered = {square: f"{self.files[col]}{row + 1}" for square, (row, col) in places}
        in_number_order = reversed(self.places) if variant.diagonal else ()
        self.numbers = {square: str(number) for number, square in enumerate(in_number_order, 1)}
        self.numbered = variant.numbered
        self.names = self.numbers if self.numbered else lettered
        """Each square as the variant writes it."""
        self.spellings = {
            text: square
            for texts in (self.coords, lettered, self.numbers)
            for square, text in texts.items()
        }

    def find(self, spelling: object) -> int:
        """The square of a coord, a name or a number."""
        square = None
        if isinstance(spelling, str):
            square = self.spellings.get(spelling)
            if square is None and "|" not in spelling:
                square = self.spellings.get(spelling.lower().lstrip("0"))
        elif type(spelling) is int:
            square = self.spellings.get(checks.brief(spelling))  # `str` refuses a huge number.
        if square is None:
            kind = "dark square" if self.variant.diagonal else "square"
            board = f"{self.size}x{self.size} {self.variant.name} board"
            raise CoordError(f"{checks.brief(spelling)} is not a {kind} of the {board}")
        return square

    def coord(self, spelling: object) -> str:
        """The coord of any spelling of a square. A light square is known by its coord alone."""
        if isinstance(spelling, str) and "|" in spelling and self._geometry.cell(spelling):
            return spelling
        return self.coords[self.find(spelling)]

    def row_of(self, square: int) -> int:
        """The row that a square is on."""
        row, _ = self.places[square]
        return row

    def crowning_row(self, player: str) -> int:
        """The row on which a player's men are crowned."""
        return self.size - 1 if player == "white" else 0

    def bits_of_rows(self, *rows: int) -> int:
        """The bitboard of some whole rows."""
        return sum(1 << square for square, (row, _) in self.places.items() if row in rows)

    def ray(self, square: int, direction: int) -> list[int]:
        """The squares from one on, without it, as far as the edge."""
        found = []
        while (square := square + direction) in self.places:
            found.append(square)
        return found

    def direction(self, start: int, end: int) -> int:
        """The direction that leads from one square to another, or 0 if none does."""
        return next((each for each in self.directions if end in self.ray(start, each)), 0)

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


def from_square(
    square: str | int, *, variant: str = "international", size: int | None = None
) -> str:
    """Return the coord for a square's number or name.

    >>> from_square(32), from_square("a1", variant="russian")
    ('3|6', '0|7')
    """
    layout = layout_of(variant, size)
    return layout.coords[layout.find(square)]


def to_square(coord: str, *, variant: str = "international", size: int | None = None) -> str:
    """Return the number or name that the variant uses for a coord.

    >>> to_square("3|6"), to_square("0|7", variant="russian")
    ('32', 'a1')
    """
    layout = layout_of(variant, size)
    return layout.names[layout.find(coord)]
