"""The part of the board that the `crop` option asks for."""

from collections.abc import Iterable, Sequence

from plyboard.core import checks, parse_coord
from plyboard.drawing import Look
from plyboard.drawing.annotations import arrows_of, candidates_of, highlights_of, marks_of
from plyboard.drawing.window import Window
from plyboard.errors import OptionError
from plyboard.go.engine.layout import Layout
from plyboard.go.engine.points import MAX_SIZE
from plyboard.go.engine.state import State, occupied_points

_PARTS = ("top-left", "top-right", "bottom-left", "bottom-right", "top", "bottom", "left", "right")
_USUAL_MARGIN = 2
_MOST_LINES_TO_EDGE = 2  # A fitted picture takes in an edge that is this near.


def crop_window(state: State, crop: object, look: Look) -> Window:
    """The rows and columns to show. `look` keeps its annotations, as lists if they were read."""
    layout = state.layout
    if crop is None or crop is False:
        return _whole(layout.size)
    if isinstance(crop, int):
        margin = _USUAL_MARGIN if crop is True else crop
        checks.whole_number("the margin of crop", margin, 0, MAX_SIZE)
        stones = layout.coords(occupied_points(state))
        return _fitted(layout, [*stones, *_annotated_points(look)], margin)
    if isinstance(crop, str) and (part := crop.replace("_", "-")) in _PARTS:
        return _named(layout.size, part)
    if isinstance(crop, tuple | list) and len(crop) == 2:
        return _around(layout, crop)
    raise OptionError(
        f"crop must be one of {checks.listed(_PARTS)}; two opposite points such as ('A1', 'J10');"
        f" or True or a margin, to fit the stones; not {checks.brief(crop)}"
    )


def _whole(size: int) -> Window:
    return Window(range(size), range(size))


def _named(size: int, part: str) -> Window:
    """A quarter or a half of the board, which includes a middle line."""
    whole, half = range(size), (size + 1) // 2
    first, last = whole[:half], whole[-half:]
    rows = first if "top" in part else last if "bottom" in part else whole
    cols = first if "left" in part else last if "right" in part else whole
    return Window(rows, cols)


def _around(layout: Layout, points: Iterable[str]) -> Window:
    """The smallest window that holds the points."""
    rows, cols = zip(*(parse_coord(layout.coord(point)) for point in points), strict=True)
    return Window(range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1))


def _fitted(layout: Layout, points: Sequence[str], margin: int) -> Window:
    """The points with a margin around them, or the whole board if there are none."""
    size = layout.size
    if not points:
        return _whole(size)
    rows, cols = _around(layout, points)
    return Window(_widened(rows, margin, size), _widened(cols, margin, size))


def _widened(lines: range, margin: int, size: int) -> range:
    start, stop = lines.start - margin, lines.stop + margin
    return range(
        0 if start <= _MOST_LINES_TO_EDGE else start,
        size if size - stop <= _MOST_LINES_TO_EDGE else stop,
    )


def _annotated_points(look: Look) -> list[str]:
    """The points of the annotations. An iterator can be read only once, so `look` gets lists."""
    look["highlights"] = highlights = highlights_of(look)
    look["marks"] = marks = marks_of(look)
    look["arrows"] = arrows = arrows_of(look)
    look["candidates"] = candidates = candidates_of(look)
    return [
        *(highlight.square for highlight in highlights),
        *(mark.square for mark in marks),
        *(point for arrow in arrows for point in (arrow.origin, arrow.target)),
        *(point for candidate in candidates for point in candidate),
    ]
