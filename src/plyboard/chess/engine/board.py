"""A state's pieces as a `FrozenBoard`."""

from functools import partial

from plyboard.chess.engine.bitboards import BIT, SQUARES
from plyboard.chess.engine.move import LETTERS
from plyboard.chess.engine.squares import COORDS
from plyboard.chess.engine.state import ITEMS, OPPONENT, PLAYERS, State
from plyboard.core import FrozenBoard, Item
from plyboard.core.engine_boards import BoardMaker
from plyboard.core.tables import Table

_MAKER = BoardMaker(8, 8, dict(enumerate(COORDS)))


def _placed(item: Item, squares: int) -> dict[int, Item]:
    """An item by the cell of each of some squares."""
    return {_MAKER.cells[square]: item for square in reversed(SQUARES[squares])}


# A move changes one or two of the twelve sets of pieces, so nearly all of them are remembered.
_PLACED = {
    owner: [Table(partial(_placed, ITEMS[name, owner]), limit=512) for name in LETTERS]
    for owner in PLAYERS
}


def to_board(state: State) -> FrozenBoard[Item]:
    """The pieces on a board."""
    items = _side(state, state.turn, state.us, state.king)
    items.update(_side(state, OPPONENT[state.turn], state.them, state.enemy_king))
    return _MAKER.of_cells(items)


def _side(state: State, owner: str, owned: int, king: int) -> dict[int, Item]:
    """One player's pieces by cell."""
    pawns, knights, bishops, rooks, queens, kings = _PLACED[owner]
    diagonal, straight = owned & state.diagonal, owned & state.straight
    both = diagonal & straight
    return {
        **pawns[owned & state.pawns],
        **knights[owned & state.knights],
        **bishops[diagonal ^ both],
        **rooks[straight ^ both],
        **queens[both],
        **kings[BIT[king]],
    }
