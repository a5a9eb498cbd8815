"""What the eight points around an empty one say of it.

A shape is a number with two bits for the content of each of those points, in the order of `RING`.
"""

import re

from plyboard.core.tables import Table

EMPTY = 0
BLACK_STONE = 1
WHITE_STONE = 2
OFF_BOARD = 3
COLOURS = (BLACK_STONE, WHITE_STONE)
OTHER_COLOUR = (EMPTY, WHITE_STONE, BLACK_STONE)
"""`OTHER_COLOUR[colour]` is the opponent's."""

RING = tuple((down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right)
"""The steps to the eight points around one, row by row."""

# A shape has these two flags, and also a colour's own number as a flag if it is that colour's eye.
URGENT = 4
"""The shape is one of the patterns that call for a move."""
TWO_LIBERTIES = 8
"""At least two adjacent points are empty, so a stone here is legal and not in atari."""

_POINT_BITS = 2
_POINT_MASK = 0b11

# The hane, cut and edge answers of Gelly, Wang, Munos and Teytaud (2006), for either colour, as
# three rows without the centre. `X` and `O` are the colours, a small letter is anything but that
# colour, `-` is empty, `?` is anything, and `#` is off the board.
_PATTERNS = (
    "XOX -- ???", "XO- -- ?-?", "XO? X- ?-?", "XOO -- ?-?",
    "XO? Oo ?o?", "XO? OX ???", "?X? OO ooo",
    "X-? O? ###", "OX? XO ###", "?X? xO ###", "?XO xx ###",
)  # fmt: skip
_AS_REGEX = str.maketrans({" ": "", "?": ".", "x": "[^X]", "o": "[^O]"})
_ANY_PATTERN = re.compile("|".join(_PATTERNS).translate(_AS_REGEX))
_SPELLINGS = ("-XO#", "-OX#")  # A letter for each content, with either colour as `X`.


def shape_part(content: int, step: tuple[int, int]) -> int:
    """What the content of the point one step away adds to a shape."""
    return content << (_POINT_BITS * RING.index(step))


def _symmetries() -> list[list[tuple[int, int]]]:
    """`RING` in each of its eight rotations and reflections."""
    mirrored = [
        [(vertical * down, horizontal * right) for down, right in RING]
        for vertical in (1, -1)
        for horizontal in (1, -1)
    ]
    transposed = [[(right, down) for down, right in steps] for steps in mirrored]
    return mirrored + transposed


_SYMMETRIES = [[RING.index(step) for step in steps] for steps in _symmetries()]
_SIDES = [place for place, step in enumerate(RING) if 0 in step]
_CORNERS = [place for place, step in enumerate(RING) if 0 not in step]


def _flags(shape: int) -> int:
    ring = [(shape >> (_POINT_BITS * place)) & _POINT_MASK for place in range(len(RING))]
    sides, corners = [ring[place] for place in _SIDES], [ring[place] for place in _CORNERS]
    flags = TWO_LIBERTIES if sides.count(EMPTY) >= 2 else 0
    # Two enemy corners make an eye false, and at the edge of the board one does.
    false_from = 1 if OFF_BOARD in corners else 2
    for colour in COLOURS:
        if set(sides) <= {colour, OFF_BOARD} and corners.count(OTHER_COLOUR[colour]) < false_from:
            flags |= colour
    texts = (
        "".join([letters[ring[place]] for place in places])
        for places in _SYMMETRIES
        for letters in _SPELLINGS
    )
    return flags | URGENT if any(map(_ANY_PATTERN.match, texts)) else flags


FLAGS = Table(_flags)
"""`FLAGS[shape]` has the flags of a shape."""
