"""The pitch: its squares and areas, and the lines on which pieces and passes travel.

Row 0 is rank 12, so `E6` is `"6|4"`. Inside the engine a square is `y * WIDTH + x`, counted from
A1, and a set of squares is an integer with those bits.
"""

from collections.abc import Iterable, Iterator

from plyboard.core import FrozenBoard, checks
from plyboard.core.tables import Table
from plyboard.errors import CoordError

PLAYERS = ("white", "black")
RIVAL = {"white": "black", "black": "white"}
FILES = tuple("ABCDEFGHI")
"""The labels of the columns, from the left."""
RANKS = tuple(str(rank) for rank in range(12, 0, -1))
"""The labels of the rows, from the top."""

WIDTH = 11  # Two spare files, so that not even a knight wraps round the edge.
COORDS = {y * WIDTH + x: f"{11 - y}|{x}" for y in range(12) for x in range(9)}
NAMES = {at: f"{FILES[at % WIDTH]}{at // WIDTH + 1}" for at in COORDS}
INDEX = {text: at for texts in (COORDS, NAMES) for at, text in texts.items()}

_STRAIGHT = (1, -1, WIDTH, -WIDTH)
_DIAGONAL = (WIDTH + 1, -WIDTH - 1, 1 - WIDTH, WIDTH - 1)
_JUMPS = (WIDTH - 2, WIDTH + 2, 2 * WIDTH - 1, 2 * WIDTH + 1)
STEPS = {
    "k": _STRAIGHT + _DIAGONAL,
    "q": _STRAIGHT + _DIAGONAL,
    "r": _STRAIGHT,
    "b": _DIAGONAL,
    "n": (*_JUMPS, *(-jump for jump in _JUMPS)),
}


def mask_of(squares: Iterable[int]) -> int:
    """The set of some squares."""
    return sum(1 << at for at in set(squares))


def squares_of(mask: int) -> Iterator[int]:
    """The squares of a set, from A1 to I12."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


PITCH = mask_of(COORDS)
AREAS = {
    side: mask_of(y * WIDTH + x for y in ranks for x in range(2, 7))
    for side, ranks in (("white", (0, 1)), ("black", (10, 11)))
}


def spread(kind: str, starts: int, stops: int) -> int:
    """Where a kind of piece gets from any of `starts`. A line ends on the first of `stops`."""
    found, free = 0, 0 if kind in "kn" else ~stops
    for step in STEPS[kind]:
        front = starts
        while front:
            front = (front << step if step > 0 else front >> -step) & PITCH
            found |= front
            front &= free
    return found


def reach(kind: str, at: int, stops: int) -> int:
    """`spread` from one square, remembered."""
    return _REACH[kind, at, stops & PATTERNS[kind, at]]


def _line(ends: tuple[int, int]) -> tuple[int, ...]:
    origin, target = ends
    across, up = target % WIDTH - origin % WIDTH, target // WIDTH - origin // WIDTH
    length = max(abs(across), abs(up))
    if not length or {abs(across), abs(up)} - {0, length}:
        return (target,)
    step = (target - origin) // length
    return tuple(range(origin + step, target + step, step))


PATTERNS = Table[tuple[str, int], int](lambda key: spread(key[0], 1 << key[1], 0))
"""For a kind and a square, its targets on an empty pitch."""
LINES = Table(_line)
"""For two squares, those passed after the first. A jump passes only its target."""
_REACH = Table[tuple[str, int, int], int](lambda key: spread(key[0], 1 << key[1], key[2]), 50_000)


def steps_apart(a: int, b: int) -> int:
    """The number of king's steps between two squares."""
    return max(abs(a % WIDTH - b % WIDTH), abs(a // WIDTH - b // WIDTH))


def index_of(square: object) -> int:
    """The engine's number for a name or a coord."""
    at = INDEX.get(square.upper()) if isinstance(square, str) and square.isascii() else None
    if at is None:
        raise CoordError(f"{checks.brief(square)} is not on the pitch; write 'E6' or '6|4'")
    return at


def coords_of(mask: int) -> list[str]:
    """The coords of a set, from A1 to I12."""
    return [COORDS[at] for at in squares_of(mask)]


def to_square(coord: str) -> str:
    """The name of a coord.

    >>> to_square("7|3")
    'D5'
    """
    return NAMES[index_of(coord)]


def from_square(square: str) -> str:
    """The coord of a name.

    >>> from_square("D5")
    '7|3'
    """
    return COORDS[index_of(square)]


def area(player: str) -> list[str]:
    """The coords of a player's own area. The first and the last are opposite corners.

    >>> [to_square(area("white")[end]) for end in (0, -1)]
    ['C1', 'G2']
    """
    return coords_of(AREAS[checks.one_of("player", player, PLAYERS)])


def area_owner(square: str) -> str | None:
    """The player in whose area a square lies, if any.

    >>> area_owner("E11"), area_owner("E10")
    ('black', None)
    """
    at = index_of(square)
    return next((side for side in PLAYERS if AREAS[side] >> at & 1), None)


def path(origin: str, target: str) -> list[str]:
    """The coords after `origin` up to and with `target`; none unless they share a line.

    >>> [to_square(coord) for coord in path("E6", "C4")]
    ['D5', 'C4']
    """
    board, start, end = FrozenBoard[None](12, 9), from_square(origin), from_square(target)
    return [*board.between(start, end), end] if board.direction(start, end) else []
