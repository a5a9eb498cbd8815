"""The lines of a board whose pieces stand on the crossings.

`board` is the box of the whole board's outermost lines, and `shown` that of the crossings in the
picture. Lines end at an edge of the board, and run on where the picture is cropped.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from plyboard.drawing.markup import Markup, element, number

_RUN_ON = 44
_LINE_WIDTH, _EDGE_WIDTH = 3, 6


class Box(NamedTuple):
    """A rectangle, in the picture's units."""

    left: float
    top: float
    right: float
    bottom: float


@lru_cache(maxsize=32)
def all_lines(board: Box, shown: Box, spacing: int, color: str) -> Markup:
    """A line through each row and each column."""
    across = round((shown.right - shown.left) / spacing) + 1
    down = round((shown.bottom - shown.top) / spacing) + 1
    xs = (shown.left + col * spacing for col in range(across))
    ys = (shown.top + row * spacing for row in range(down))
    return _path(xs, ys, _reach(board, shown), color, _LINE_WIDTH)


def edge_lines(board: Box, shown: Box, color: str) -> Markup:
    """A heavier line along each edge of the board that is in the picture."""
    xs = (x for x in (board.left, board.right) if x in (shown.left, shown.right))
    ys = (y for y in (board.top, board.bottom) if y in (shown.top, shown.bottom))
    return _path(xs, ys, _reach(board, shown), color, _EDGE_WIDTH)


def _reach(board: Box, shown: Box) -> Box:
    return Box(
        max(board.left, shown.left - _RUN_ON),
        max(board.top, shown.top - _RUN_ON),
        min(board.right, shown.right + _RUN_ON),
        min(board.bottom, shown.bottom + _RUN_ON),
    )


def _path(xs: Iterable[float], ys: Iterable[float], reach: Box, color: str, width: int) -> Markup:
    left, top, right, bottom = reach
    path = [f"M{number(left)} {number(y)}h{number(right - left)}" for y in ys]
    path += [f"M{number(x)} {number(top)}v{number(bottom - top)}" for x in xs]
    return element(
        "path", d="".join(path), stroke=color, stroke_width=width, stroke_linecap="square"
    )
