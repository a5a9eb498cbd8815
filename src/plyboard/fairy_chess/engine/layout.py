"""The squares of a board, their names, and how they look from each of its four sides.

The engine numbers squares row by row from the top left, and keeps a board as text with one
character a square: that is immutable, small, and quick to copy, hash and search.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from string import ascii_lowercase

from plyboard.core import to_coord
from plyboard.core.checks import brief
from plyboard.core.engine_boards import BoardMaker
from plyboard.errors import CoordError

EMPTY = "\0"
HOLE = "\1"

SOUTH, WEST, NORTH, EAST = SIDES = range(4)
"""The sides of the board at which a player may sit."""

Step = tuple[int, int]
"""A number of rows down and of columns to the right."""
Line = tuple[int, ...]
"""Squares in the order in which a piece would come to them."""
Cells = Sequence[str]
"""A board, or the list of its codes. The list pays where many squares are read, since it is several
times quicker to index."""

_FILES = (*ascii_lowercase, *("a" + letter for letter in ascii_lowercase))
_FORWARD = {SOUTH: (-1, 0), WEST: (0, 1), NORTH: (1, 0), EAST: (0, -1)}
_KING_STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
_OPPOSITE = {SOUTH: NORTH, WEST: EAST, NORTH: SOUTH, EAST: WEST}


def put(board: str, square: int, code: str) -> str:
    """The board with one square changed."""
    return f"{board[:square]}{code}{board[square + 1 :]}"


def squares_with(board: str, code: str) -> list[int]:
    """Where the men of one code stand."""
    squares, square = [], board.find(code)
    while square >= 0:  # Searching is several times quicker than looking at every square.
        squares.append(square)
        square = board.find(code, square + 1)
    return squares


def turned(side: int, right: int, forward: int) -> Step:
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
        self.squares = {name: square for square, name in enumerate(self.names)}
        self.squares |= {coord: square for square, coord in enumerate(self.coords)}
        self.holes = frozenset(map(self.square, holes))

    @cached_property
    def board_maker(self) -> BoardMaker:
        """What turns the engine's boards into the core's."""
        return self.board_maker_with(self.holes)

    def board_maker_with(self, holes: Iterable[int]) -> BoardMaker:
        """The same for boards on which these squares are closed."""
        closed = [self.coords[square] for square in holes]
        return BoardMaker(self.ranks, self.files, dict(enumerate(self.coords)), closed)

    def add_shogi_names(self) -> None:
        """Take squares such as `7g` too, with files from the right and ranks from the top."""
        for square in range(self.size):
            row, col = divmod(square, self.files)
            self.squares[f"{self.files - col}{ascii_lowercase[row]}"] = square

    def square(self, text: object) -> int:
        """The square of a name such as `e4`, or of a coord."""
        if isinstance(text, str) and text in self.squares:
            return self.squares[text]
        top_right = self.names[self.files - 1]
        raise CoordError(f"{brief(text)} is not a square of the board, which is a1 to {top_right}")

    def coord(self, text: str) -> str:
        """The coord of a square that is given by name or coord."""
        return self.coords[self.square(text)]

    def name(self, text: str) -> str:
        """The name of a square that is given by name or coord."""
        return self.names[self.square(text)]

    def seen_from(self, side: int, square: int) -> tuple[int, int]:
        """A square's file from a player's left and rank from their edge, counted from 0."""
        from_top, from_left = divmod(square, self.files)
        from_bottom, from_right = self.ranks - 1 - from_top, self.files - 1 - from_left
        if side == SOUTH:
            return from_left, from_bottom
        if side == NORTH:
            return from_right, from_top
        return (from_top, from_left) if side == WEST else (from_bottom, from_right)

    def ranks_behind(self, side: int, square: int) -> int:
        """How many ranks lie between a square and the edge of the player on a side."""
        _, rank = self.seen_from(side, square)
        return rank

    def ranks_ahead(self, side: int, square: int) -> int:
        """How many ranks lie ahead of a square for the player on a side."""
        _, rank = self.seen_from(_OPPOSITE[side], square)
        return rank

    def stride(self, step: Step) -> int:
        """What a step adds to the number of a square."""
        down, across = step
        return down * self.files + across

    def line(self, square: int, step: Step, reach: int = 1, first: int = 1) -> Line:
        """The squares from `first` to `reach` steps away, as far as an edge or a hole."""
        row, col = divmod(square, self.files)
        down, across = step
        if down:
            rows_to_edge = self.ranks - 1 - row if down > 0 else row
            reach = min(reach, rows_to_edge // abs(down))
        if across:
            cols_to_edge = self.files - 1 - col if across > 0 else col
            reach = min(reach, cols_to_edge // abs(across))
        if reach < first:
            return ()
        stride = down * self.files + across
        found = tuple(range(square + first * stride, square + (reach + 1) * stride, stride))
        if self.holes and not self.holes.isdisjoint(found):
            first_hole = min(map(found.index, self.holes.intersection(found)))
            return found[:first_hole]
        return found

    def neighbours(self, square: int) -> Line:
        """The squares that touch one, at a side or a corner."""
        return tuple(each for step in _KING_STEPS for each in self.line(square, step))

    def blocking_square(self, square: int, step: Step) -> int:
        """The square that blocks a lame leap: halfway, or beside the start of a knight's."""
        down, across = step
        return square + int(down / 2) * self.files + int(across / 2)  # Halves round towards zero.
