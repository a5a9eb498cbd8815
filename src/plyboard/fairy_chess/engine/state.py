"""`State`: all that the rules know of one moment, and the plain questions about it."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import compress
from typing import NamedTuple, Self, TypeVar

from plyboard.core import FrozenBoard, Item
from plyboard.core.checks import brief
from plyboard.errors import OptionError
from plyboard.fairy_chess.engine.castling import Rights
from plyboard.fairy_chess.engine.layout import HOLE, squares_with
from plyboard.fairy_chess.engine.men import WAS_PAWN, Man
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.tables import Tables


class DoubleStep(NamedTuple):
    """A pawn that may be taken en passant: the square that it crossed, and its own."""

    crossed: int
    pawn: int


@dataclass(slots=True, unsafe_hash=True, repr=False)
class State:
    """A moment of any variant.

    A game that keeps more, as four-player chess keeps points, adds fields in a subclass and
    carries them over in `successor`.
    """

    tables: Tables
    board: str
    """For each square the code of its man, or `EMPTY` or `HOLE`."""
    seat: int
    """The seat of the player to move."""
    hands: str
    """The codes of the pieces in all hands, sorted."""
    castling: Rights
    en_passant: tuple[DoubleStep, ...]
    halfmove_clock: int
    fullmove_number: int
    count_limit: int = 0
    """In Makruk, the halfmove clock past which the game is drawn, or 0 while no count runs."""
    checks_left: tuple[int, ...] = ()
    """By seat, how many more checks win, if the variant counts them."""
    ply_offset: int = field(default=0, compare=False)
    """It is -1 where an SFEN's first ply was the second player's, as in a handicap game."""
    arrival: int | None = field(default=None, compare=False)
    """Where the last move ended, which Japanese notation refers to."""
    moves: tuple[FairyChessMove, ...] | None = field(default=None, init=False, compare=False)
    """The memo of `Referee.legal_moves`."""

    @property
    def turn(self) -> str:
        """The name of the player to move."""
        return self.tables.players[self.seat]

    def successor(
        self,
        board: str,
        seat: int,
        hands: str,
        castling: Rights,
        en_passant: tuple[DoubleStep, ...],
        clock: int,
        number: int,
    ) -> Self:
        """A copy with all that a move changes. `dataclasses.replace` is too slow for every move."""
        return type(self)(
            self.tables,
            board,
            seat,
            hands,
            castling,
            en_passant,
            clock,
            number,
            self.count_limit,
            self.checks_left,
            self.ply_offset,
        )


S = TypeVar("S", bound=State)


def man_on(state: State, square: int) -> Man:
    """The man on an occupied square."""
    return state.tables.men[state.board[square]]


def men_on_board(state: State) -> dict[int, Man]:
    """The man on each occupied square."""
    men = state.tables.men
    return {square: men[code] for square, code in enumerate(state.board) if code in men}


def squares_of(state: State, seat: int) -> list[int]:
    """Where a player's pieces stand. Picking them by a mask takes half the time of a loop."""
    mask = state.board.translate(state.tables.masks[seat]).encode()
    return list(compress(state.tables.all_squares, mask))


def squares_of_kind(state: State, letter: str) -> list[int]:
    """Where the mover's pieces with a letter stand, with any pawns that have become such."""
    army = state.tables.armies[state.seat]
    squares = squares_with(state.board, army[letter].code) if letter in army else []
    if former_pawn := army.get(letter + WAS_PAWN):
        squares += squares_with(state.board, former_pawn.code)
    return squares


def royal_squares(state: State, seat: int) -> list[int]:
    """Where a player's king stands, or all of their royal pieces."""
    royals = state.tables.royals[seat]
    return sorted(square for code in royals for square in squares_with(state.board, code))


def has_royal(state: State, seat: int) -> bool:
    """Whether a player has a royal piece on the board."""
    return any(map(state.board.__contains__, state.tables.royals[seat]))


def piece_count(state: State, seat: int) -> int:
    """How many pieces a player has, on the board and in hand."""
    pieces = state.board + state.hands
    return sum(map(pieces.count, state.tables.own[seat]))


def repetition_key(state: State) -> Hashable:
    """What repetition compares, which leaves the counters out."""
    key = state.board, state.seat, state.hands, state.castling, state.en_passant
    return (*key, state.checks_left) if state.checks_left else key


def to_board(state: State) -> FrozenBoard[Item]:
    """The pieces on a board."""
    layout, board = state.tables.layout, state.board
    has_walls = board.count(HOLE) > len(layout.holes)  # A FEN4 may close any square.
    maker = layout.board_maker_with(squares_with(board, HOLE)) if has_walls else layout.board_maker
    return maker.of_text(board, state.tables.items)


def codes_like(state: State, name: str | None, owner: str | None) -> tuple[str, ...]:
    """The codes of the men with a name and an owner, either of which may be `None` for any."""
    try:
        return state.tables.codes_like[name, owner]
    except TypeError:  # An argument is not even hashable.
        message = f"a piece's name and its owner are text, not {brief(name)} and {brief(owner)}"
        raise OptionError(message) from None
