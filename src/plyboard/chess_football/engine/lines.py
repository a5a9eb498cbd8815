"""The lines on which pieces and passes travel. A kind of piece is its small letter."""

from plyboard.chess_football.engine.pitch import BIT, EAST, NORTH, PITCH, SOUTH, WEST, WIDTH
from plyboard.core.tables import Table

KING, QUEEN, ROOK, BISHOP, KNIGHT = "kqrbn"

_STRAIGHT = (NORTH, SOUTH, EAST, WEST)
_DIAGONAL = (NORTH + EAST, NORTH + WEST, SOUTH + EAST, SOUTH + WEST)
_JUMPS_NORTH = (NORTH + 2 * WEST, NORTH + 2 * EAST, 2 * NORTH + WEST, 2 * NORTH + EAST)
_STEPS = {
    KING: _STRAIGHT + _DIAGONAL,
    QUEEN: _STRAIGHT + _DIAGONAL,
    ROOK: _STRAIGHT,
    BISHOP: _DIAGONAL,
    KNIGHT: (*_JUMPS_NORTH, *(-jump for jump in _JUMPS_NORTH)),
}


def reach_from_any(kind: str, starts: int, stops: int) -> int:
    """Where a kind of piece gets from any of `starts`. A line ends on the first of `stops`."""
    passable = 0 if kind in (KING, KNIGHT) else ~stops
    reached = 0
    for step in _STEPS[kind]:
        front = starts
        while front:
            front = (front << step if step > 0 else front >> -step) & PITCH
            reached |= front
            front &= passable
    return reached


def reach(kind: str, at: int, stops: int) -> int:
    """Where a kind of piece gets from one square. It is remembered by the stops that matter."""
    return _REACH[kind, at, stops & PATTERNS[kind, at]]


def _reach(key: tuple[str, int, int]) -> int:
    kind, at, stops = key
    return reach_from_any(kind, BIT[at], stops)


def _pattern(key: tuple[str, int]) -> int:
    kind, at = key
    return reach_from_any(kind, BIT[at], 0)


def _line(ends: tuple[int, int]) -> tuple[int, ...]:
    origin, target = ends
    files = abs(target % WIDTH - origin % WIDTH)
    ranks = abs(target // WIDTH - origin // WIDTH)
    share_a_line = files == 0 or ranks == 0 or files == ranks
    if origin == target or not share_a_line:
        return (target,)
    step = (target - origin) // max(files, ranks)
    return tuple(range(origin + step, target + step, step))


PATTERNS = Table(_pattern)
"""For a kind and a square, its targets on an empty pitch."""
LINES = Table(_line)
"""For two squares, those passed after the first. A jump passes only its target."""
_REACH = Table(_reach, limit=50_000)
