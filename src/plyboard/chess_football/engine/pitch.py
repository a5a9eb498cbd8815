"""The pitch: its squares, their names, and the two areas.

Row 0 is rank 12, so `E6` is `"6|4"`. Inside the engine a square is `y * WIDTH + x`, counted from
A1, and a set of squares is a bitboard: an integer with those bits.
"""

from collections.abc import Iterable

from plyboard.core import FrozenBoard, checks
from plyboard.core.bits import lowest_first
from plyboard.errors import CoordError

PLAYERS = ("white", "black")
RIVAL = {"white": "black", "black": "white"}

ROWS = 12
COLS = 9
FILES = tuple("ABCDEFGHI")
"""The labels of the columns, from the left."""
RANKS = tuple(str(rank) for rank in range(ROWS, 0, -1))
"""The labels of the rows, from the top."""

WIDTH = COLS + 2  # With two spare files, not even a knight wraps round the edge.
COORDS = {y * WIDTH + x: f"{ROWS - 1 - y}|{x}" for y in range(ROWS) for x in range(COLS)}
NAMES = {at: f"{FILES[at % WIDTH]}{at // WIDTH + 1}" for at in COORDS}
INDEX = {text: at for texts in (COORDS, NAMES) for at, text in texts.items()}
BIT = tuple(1 << at for at in range(ROWS * WIDTH))
"""The set that has just one square."""

# What to add to a square for its neighbour. North is towards rank 12, and east towards file I.
NORTH, SOUTH, EAST, WEST = WIDTH, -WIDTH, 1, -1

AREA_FILES = range(2, 7)
AREA_DEPTH = 2


def set_of(squares: Iterable[int]) -> int:
    """The set of some squares."""
    return sum(BIT[at] for at in set(squares))


PITCH = set_of(COORDS)
AREAS = {
    side: set_of(y * WIDTH + x for y in ranks for x in AREA_FILES)
    for side, ranks in (("white", range(AREA_DEPTH)), ("black", range(ROWS - AREA_DEPTH, ROWS)))
}


def steps_apart(a: int, b: int) -> int:
    """The number of king's steps between two squares."""
    return max(abs(a % WIDTH - b % WIDTH), abs(a // WIDTH - b // WIDTH))


def index_of(square: object) -> int:
    """The engine's number for a name or a coord."""
    at = INDEX.get(square.upper()) if isinstance(square, str) and square.isascii() else None
    if at is None:
        raise CoordError(f"{checks.brief(square)} is not on the pitch; write 'E6' or '6|4'")
    return at


def coords_of(squares: int) -> list[str]:
    """The coords of a set, from A1 to I12."""
    return [COORDS[at] for at in lowest_first(squares)]


def to_square(coord: str) -> str:
    """Return the name of the square at a coord.

    >>> to_square("7|3")
    'D5'
    """
    return NAMES[index_of(coord)]


def from_square(square: str) -> str:
    """Return the coord for a square's name.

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
    bit = BIT[index_of(square)]
    return next((side for side in PLAYERS if bit & AREAS[side]), None)


def path(origin: str, target: str) -> list[str]:
    """Return the coords from `origin` (excluded) to `target` (included).

    The list is empty unless the two share a row, a column or a diagonal.

    >>> [to_square(coord) for coord in path("E6", "C4")]
    ['D5', 'C4']
    """
    board, start, end = FrozenBoard[None](ROWS, COLS), from_square(origin), from_square(target)
    return [*board.between(start, end), end] if board.direction(start, end) else []
