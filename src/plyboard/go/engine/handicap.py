"""The points of a fixed handicap."""

from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.go.engine.layout import layout_of


def handicap_points(size: int, count: int) -> tuple[str, ...]:
    """Return the coords of `count` handicap stones, in GTP's fixed placement.

    Raises `OptionError` if a board of this size has no such handicap.

    >>> from plyboard.go import to_square
    >>> [to_square(coord) for coord in handicap_points(19, 3)]
    ['D4', 'Q16', 'D16']
    """
    most = most_handicap(layout_of(size).size)
    if not most:
        raise OptionError(f"a {size}x{size} board has no fixed handicap; list the points instead")
    checks.whole_number(f"a fixed handicap on {size}x{size}", count, 2, most)
    near = 3 if size >= 13 else 2  # The stones stand on the fourth line, or else on the third.
    far, middle = size - 1 - near, size // 2
    corners = [(far, near), (near, far), (near, near), (far, far)]
    sides = [(middle, near), (middle, far), (far, middle), (near, middle)]
    points = (corners + sides)[:count]
    if count > len(corners) and count % 2:  # The sides go in pairs, and an odd stone is central.
        points = [*points[: count - 1], (middle, middle)]
    return tuple(f"{row}|{col}" for row, col in points)


def most_handicap(size: int) -> int:
    """The largest fixed handicap of a board."""
    if size < 7:
        return 0
    uses_middle_lines = size >= 9 and size % 2 == 1
    return 9 if uses_middle_lines else 4
