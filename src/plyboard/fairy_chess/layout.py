"""The squares of a board, their names, and how they look from each of its four sides.

The engine numbers squares row by row from the top left, and keeps a board as text with one
character a square: that is immutable, small, and quick to copy, hash and search.
"""

from string import ascii_lowercase

from plyboard.core import to_coord
from plyboard.core.checks import brief
from plyboard.errors import CoordError

EMPTY = "\0"
HOLE = "\1"

_FILES = (*ascii_lowercase, *("a" + letter for letter in ascii_lowercase))
_FORWARD = ((-1, 0), (0, 1), (1, 0), (0, -1))  # For the sides south, west, north and east.


def put(board: str, square: int, code: str) -> str:
    """The board with one square changed."""
    return f"{board[:square]}{code}{board[square + 1 :]}"


def turned(side: int, right: int, forward: int) -> tuple[int, int]:
    """The rows and columns of a step that is given as the player on a side sees it."""
    down, across = _FORWARD[side]
    return down * forward + across * right, across * forward - down * right


class Layout:
    """A board's size and holes."""

    def __init__(self, files: int, ranks: int, holes: tuple[str, ...] = ()) -> None:
        self.files = files
        self.ranks = ranks
        self.size = files * ranks
        self.file_names = _FILES[:files]
        self.rank_names = tuple(map(str, range(ranks, 0, -1)))
        self.names = [file + rank for rank in self.rank_names for file in self.file_names]
        self.coords = [to_coord(row, col) for row in range(ranks) for col in range(files)]
        self.squares = {
            text: square for texts in (self.names, self.coords) for square, text in enumerate(texts)
        }
        self.holes = frozenset(map(self.square, holes))

    def square(self, text: object) -> int:
        """The square of a name such as `e4`, or of a coord."""
        if isinstance(text, str) and text in self.squares:
            return self.squares[text]
        last = self.names[self.files - 1]
        raise CoordError(f"{brief(text)} is not a square of the board, which is a1 to {last}")

    def seen_from(self, side: int, square: int) -> tuple[int, int]:
        """A square's file from a player's left and rank from their edge, counted from 0."""
        row, col = divmod(square, self.files)
        up, back = self.ranks - 1 - row, self.files - 1 - col
        return ((col, up), (row, col), (back, row), (up, back))[side]

    def ranks_left(self, side: int, square: int) -> int:
        """How many ranks lie ahead of a square for the player on a side."""
        return self.seen_from((side + 2) % 4, square)[1]

    def line(
        self, square: int, step: tuple[int, int], reach: int = 1, first: int = 1
    ) -> tuple[int, ...]:
        """The squares from `first` to `reach` steps away, as far as an edge or a hole."""
        row, col = divmod(square, self.files)
        down, across = step
        if down:
            reach = min(reach, (self.ranks - 1 - row if down > 0 else row) // abs(down))
        if across:
            reach = min(reach, (self.files - 1 - col if across > 0 else col) // abs(across))
        if reach < first:
            return ()
        stride = down * self.files + across
        found = tuple(range(square + first * stride, square + (reach + 1) * stride, stride))
        if self.holes and not self.holes.isdisjoint(found):
            return found[: min(map(found.index, self.holes.intersection(found)))]
        return found

    def gate(self, square: int, step: tuple[int, int]) -> int:
        """The square that blocks a lame leap: halfway, or beside the start of a knight's."""
        return square + int(step[0] / 2) * self.files + int(step[1] / 2)
