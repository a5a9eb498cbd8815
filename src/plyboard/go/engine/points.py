"""Sets of points as integers, and the shape of a point's name.

The index of a point is `row * width + col`, and a set has the bit of each of its points' indices.
The width is one more than the board's size. The spare column is in no set, so a shift by one bit
never carries a point from the end of a row to the start of the next.
"""

import re

MIN_SIZE = 2
MAX_SIZE = 25
"""The largest board size. GTP vertices have no letters for more columns."""
USUAL_SIZE = 19
LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"

_VERTEX_OR_COORD = re.compile(r"[A-HJ-Za-hj-z][0-9]{1,9}|-?[0-9]{1,9}\|-?[0-9]{1,9}")


def width_of(size: int) -> int:
    """The bits that one row takes, with the spare column."""
    return size + 1


def is_point(text: str) -> bool:
    """Whether a text is shaped like a vertex or a coord, on the board or off it."""
    return bool(_VERTEX_OR_COORD.fullmatch(text))
