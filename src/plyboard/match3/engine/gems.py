"""A board of gems as text: a small letter for each gem, and `/` after each row.

A square is its place in that text. The slashes keep a run from wrapping round the edge.
"""

import re
from collections.abc import Iterable, Sequence
from string import ascii_lowercase

from plyboard.core.tables import Table
from plyboard.match3.variants import MAX_SIDE

LETTERS = ascii_lowercase
"""The letter of each kind of gem, in the order of the kinds."""
EDGE = "/"
UNKNOWN = "?"
"""A gem that matches nothing, as the hint sees those that are still to drop."""

COORDS = Table[int, list[str]](
    lambda width: [f"{row}|{col}" for row in range(MAX_SIDE) for col in range(width)], limit=8
)
"""`COORDS[width][square]` is the coord of a square on a board of that `width_of`."""

_RUN = re.compile(r"([a-z])\1\1+")


def width_of(gems: str) -> int:
    """What to add to a square for the one below it, which is one more than the columns."""
    return gems.index(EDGE) + 1


def size_of(gems: str) -> tuple[int, int]:
    """The number of rows and of columns."""
    return gems.count(EDGE), gems.index(EDGE)


def rows_of(gems: str) -> list[str]:
    """The letters of each row."""
    return gems.removesuffix(EDGE).split(EDGE)


def coords_of(gems: str, squares: Iterable[int]) -> tuple[str, ...]:
    """The coords of some squares of a board."""
    coords = COORDS[width_of(gems)]
    return tuple([coords[square] for square in squares])


def find_runs(gems: str) -> list[range]:
    """The squares of each run of three or more: first those in rows, then those in columns."""
    width = width_of(gems)
    runs = [range(*run.span()) for run in _RUN.finditer(gems)]
    for col in range(width - 1):
        for run in _RUN.finditer(gems[col::width]):
            runs.append(range(col + run.start() * width, col + run.end() * width, width))
    return runs


def is_in_run(gems: Sequence[str], square: int, width: int) -> bool:
    """Whether a square is in a run, judged by the two squares on each side of it."""
    kind, size = gems[square], len(gems)
    for step in (1, width):
        one_behind = square >= step and gems[square - step] == kind
        one_ahead = square + step < size and gems[square + step] == kind
        if one_behind and one_ahead:
            return True
        if one_behind and square >= 2 * step and gems[square - 2 * step] == kind:
            return True
        if one_ahead and square + 2 * step < size and gems[square + 2 * step] == kind:
            return True
    return False
