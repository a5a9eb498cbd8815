"""What the eight points around an empty one say of it.

A shape is a number with two bits for each of those points, row by row: 0 is empty, 1 black,
2 white and 3 off the board.
"""

import re

from plyboard.core.tables import Table

RING = tuple((down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right)
OFF_BOARD = 3
# The flags of a shape. The bits 1 and 2 say that it is an eye of that colour.
URGENT = 4
ROOMY = 8

# The hane, cut and edge answers of Gelly, Wang, Munos and Teytaud (2006), for either colour.
# A small letter is anything but that colour, `?` is anything, and `#` is off the board.
_URGENT = (
    "XOX -- ???", "XO- -- ?-?", "XO? X- ?-?", "XOO -- ?-?",
    "XO? Oo ?o?", "XO? OX ???", "?X? OO ooo",
    "X-? O? ###", "OX? XO ###", "?X? xO ###", "?XO xx ###",
)  # fmt: skip
_PATTERN = re.compile(
    "|".join(_URGENT).translate(str.maketrans({" ": "", "?": ".", "x": "[^X]", "o": "[^O]"}))
)
_VIEWS = [
    [RING.index((a * down, b * right)[::order]) for down, right in RING]
    for a in (1, -1)
    for b in (1, -1)
    for order in (1, -1)
]


def _flags(shape: int) -> int:
    ring = [shape >> 2 * place & 3 for place in range(8)]
    sides, corners = [ring[at] for at in (1, 3, 4, 6)], [ring[at] for at in (0, 2, 5, 7)]
    flags = ROOMY if sides.count(0) >= 2 else 0
    for colour in (1, 2):
        is_false = corners.count(3 - colour) + (OFF_BOARD in corners) >= 2
        if set(sides) <= {colour, OFF_BOARD} and not is_false:
            flags |= colour
    texts = (
        "".join([marks[ring[at]] for at in view]) for view in _VIEWS for marks in ("-XO#", "-OX#")
    )
    return flags | URGENT if any(map(_PATTERN.match, texts)) else flags


FLAGS = Table(_flags)
