"""`State`: all that the rules know of one moment, and the plain questions about it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from plyboard.checkers.engine.move import Moves
from plyboard.checkers.engine.sides import Side, side_of
from plyboard.checkers.engine.squares import Layout
from plyboard.checkers.variants import PLAYERS
from plyboard.core import FrozenBoard, Item
from plyboard.core.bits import highest_first
from plyboard.core.checks import brief, one_of
from plyboard.errors import OptionError

if TYPE_CHECKING:
    from plyboard.core.base_board import BaseBoard

Key = tuple[Side, int, int, int]

_PIECES = ("man", "king")
_ITEMS = {(name, owner): Item(name, owner) for name in _PIECES for owner in PLAYERS}


@dataclass(slots=True, unsafe_hash=True, repr=False)
class State:
    """The pieces as bitboards, seen from the side to move."""

    side: Side = field(hash=False)
    """The tables of the side to move, which also tell the variant and the size."""
    us: int
    """The pieces of the side to move."""
    them: int
    kings: int
    king_moves: int = field(default=0, compare=False)
    """How many king moves in a row, with no capture, led here. A FEN does not hold it."""
    turn: str = field(init=False, compare=False)
    """The player of `side`, as a field, since a property would slow every move down."""
    moves: Moves | None = field(default=None, init=False, compare=False)
    """The memo of `legal_moves`."""

    def __post_init__(self) -> None:
        self.turn = self.side.player

    @property
    def layout(self) -> Layout:
        """The variant and the board."""
        return self.side.layout

    @property
    def occupied(self) -> int:
        """The pieces of both sides."""
        return self.us | self.them


def new_state(layout: Layout, turn: str, pieces: Mapping[str, int], kings: int) -> State:
    """The state with these pieces for each player, of which some are kings."""
    side = side_of(layout, turn)
    return State(side, pieces[turn], pieces[side.opponent.player], kings)


def opening(layout: Layout) -> State:
    """The state that a game starts from."""
    # On the diagonals the men fill all but the two middle rows. Turkish leaves the back row empty.
    white_rows = range(layout.size // 2 - 1) if layout.variant.diagonal else (1, 2)
    black_rows = [layout.size - 1 - row for row in white_rows]
    pieces = {"white": layout.bits_of_rows(*white_rows), "black": layout.bits_of_rows(*black_rows)}
    return new_state(layout, layout.variant.players[0], pieces, kings=0)


def from_board(board: BaseBoard[Any], layout: Layout, turn: str) -> State:
    """The state of a board of items."""
    pieces, kings = dict.fromkeys(PLAYERS, 0), 0
    for coord, item in board.items():
        if not (isinstance(item, Item) and item.name in _PIECES and item.owner in PLAYERS):
            raise OptionError(f"{coord} holds {brief(item)}, not a white or black man or king")
        bit = 1 << layout.find(coord)
        pieces[str(item.owner)] |= bit
        if item.name == "king":
            kings |= bit
    return new_state(layout, turn, pieces, kings)


def to_board(state: State) -> FrozenBoard[Item]:
    """The pieces on a board."""
    men, kings = ~state.kings, state.kings
    mover, opponent = state.turn, state.side.opponent.player
    placed = (
        (_ITEMS["man", mover], state.us & men),
        (_ITEMS["king", mover], state.us & kings),
        (_ITEMS["man", opponent], state.them & men),
        (_ITEMS["king", opponent], state.them & kings),
    )
    return state.layout.board_maker.of_bitboards(placed)


def pieces_like(state: State, name: str | None, owner: str | None) -> int:
    """The squares of the pieces with a name and an owner, either of which may be `None` for any."""
    owned = state.occupied if owner is None else pieces_of(state, one_of("owner", owner, PLAYERS))
    if name is None:
        return owned
    return owned & state.kings if one_of("piece", name, _PIECES) == "king" else owned & ~state.kings


def pieces_of(state: State, player: str) -> int:
    """The squares of a player's pieces."""
    return state.us if player == state.turn else state.them


def items_of(state: State, player: str) -> dict[str, Item]:
    """A player's pieces by coord."""
    coords, squares = state.layout.coords, highest_first(pieces_of(state, player))
    return {coords[square]: item_on(state, square) for square in squares}


def item_on(state: State, square: int) -> Item:
    """The piece on an occupied square, with its owner."""
    name = "king" if state.kings >> square & 1 else "man"
    owner = state.turn if state.us >> square & 1 else state.side.opponent.player
    return _ITEMS[name, owner]


def repetition_key(state: State) -> Key:
    """What equality compares, as a tuple, which is quicker to hash than a state."""
    return state.side, state.us, state.them, state.kings
