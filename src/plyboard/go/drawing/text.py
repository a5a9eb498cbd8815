"""A Go state as text."""

from plyboard.core import FrozenBoard
from plyboard.core.text import board_text
from plyboard.go.engine.points import LETTERS
from plyboard.go.engine.state import State, dead_stones, to_board
from plyboard.go.variants import BLACK


def diagram(state: State) -> str:
    """The board with `X` for Black and `O` for White, in lower case for dead stones."""
    size = state.layout.size
    letters = {
        coord: "X" if item.owner == BLACK else "O" for coord, item in to_board(state).items()
    }
    for coord in state.layout.coords(dead_stones(state)):
        letters[coord] = letters[coord].lower()
    board = FrozenBoard(size, size, items=letters)
    return board_text(board, str, files=LETTERS[:size], ranks=ranks_of(size))


def ranks_of(size: int) -> list[str]:
    """The names of the rows, from the top."""
    return [str(rank) for rank in range(size, 0, -1)]
