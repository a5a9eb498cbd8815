"""The shapes that a frame is made of. A game lists them, and a window or a web page paints them.

Lengths are in pixels, and `x` and `y` are the centre of a shape.
"""

from functools import cache
from typing import NamedTuple

from plyboard import FrozenBoard


class Box(NamedTuple):
    color: str
    x: float
    y: float
    width: float
    height: float
    corner: float = 0  # The radius of its corners.


class Disc(NamedTuple):
    color: str
    x: float
    y: float
    radius: float


class Polygon(NamedTuple):
    color: str
    x: float
    y: float
    points: tuple[tuple[float, float], ...]  # Measured from `x` and `y`.


class Sprite(NamedTuple):
    """Pixel art. `half` is its left half and middle column, with a word for each row."""

    color: str
    x: float
    y: float
    half: str


Shape = Box | Disc | Polygon | Sprite

DOT = 3  # The side of one dot of a sprite.


@cache
def dots(half: str) -> list[tuple[float, float]]:
    """The top left corner of each dot of a sprite, measured from the sprite's centre."""
    rows = [row + row[-2::-1] for row in half.split()]
    art = FrozenBoard[str].from_rows(rows, lambda char, _: char)  # A sprite is a small board too.
    return [
        ((col - art.cols / 2) * DOT, (row - art.rows / 2) * DOT)
        for _, row, col, char in art.squares()
        if char == "#"
    ]
