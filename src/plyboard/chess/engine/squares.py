"""The names of the squares. Row 0 is rank 8, so `e2` is `"6|4"`."""

from plyboard.core import FrozenBoard
from plyboard.core.checks import brief
from plyboard.errors import CoordError

FILES = "abcdefgh"
RANKS = "87654321"

# Inside the engine a square is its place in these tuples: a8 is 0 and h1 is 63.
COORDS = tuple(FrozenBoard[None](8, 8))
NAMES = tuple(file + rank for rank in RANKS for file in FILES)
INDEX = {text: index for texts in (COORDS, NAMES) for index, text in enumerate(texts)}


def index_of(square: str) -> int:
    """The engine's number for a name or a coord."""
    index = INDEX.get(square.lower()) if isinstance(square, str) else None
    if index is None:
        raise CoordError(f"{brief(square)} is not a chess square; write one like 'e2' or '6|4'")
    return index


def to_square(coord: str) -> str:
    """Return the name of the square at a coord.

    >>> to_square("6|4")
    'e2'
    """
    return NAMES[index_of(coord)]


def from_square(square: str) -> str:
    """Return the coord for a square's name.

    >>> from_square("e2")
    '6|4'
    """
    return COORDS[index_of(square)]


def en_passant_victim(start: int, end: int) -> int:
    """The square of the pawn that is taken en passant: on the start's rank and the end's file."""
    return start - start % 8 + end % 8
