"""Castling, by Chess960's rules, of which the standard ones are a special case."""

from typing import NamedTuple

from plyboard.chess.engine.attacks import attacked_among
from plyboard.chess.engine.bitboards import BETWEEN, BIT
from plyboard.chess.engine.move import MOVES, ChessMove
from plyboard.chess.engine.squares import INDEX
from plyboard.chess.engine.state import State
from plyboard.core.tables import Table

# Standard chess spells castling as the king's step of two squares. These are its rooks.
_STANDARD_ROOKS = {
    "white": {(INDEX["e1"], INDEX["g1"]): INDEX["h1"], (INDEX["e1"], INDEX["c1"]): INDEX["a1"]},
    "black": {(INDEX["e8"], INDEX["g8"]): INDEX["h8"], (INDEX["e8"], INDEX["c8"]): INDEX["a8"]},
}


class Castling(NamedTuple):
    """What castling with a king and a rook on given squares needs and does."""

    must_be_empty: int
    must_be_safe: int
    king_end: int
    rook_end: int


def _castling(squares: tuple[int, int]) -> Castling:
    king, rook = squares
    a_file = king - king % 8
    king_end, rook_end = (a_file + 6, a_file + 5) if rook > king else (a_file + 2, a_file + 3)
    king_path = BETWEEN[king][king_end] | BIT[king_end]
    rook_path = BETWEEN[rook][rook_end] | BIT[rook_end]
    must_be_empty = (king_path | rook_path) & ~(BIT[king] | BIT[rook])
    return Castling(must_be_empty, king_path, king_end, rook_end)


CASTLINGS = Table(_castling)
"""By the squares of the king and the rook."""


def castling_rook(state: State, start: int, end: int) -> int | None:
    """The rook's square, if a move is spelled as castling is in this state's variant."""
    if start != state.king:
        return None
    if state.chess960:
        return end if BIT[end] & state.castling & state.us else None
    return _STANDARD_ROOKS[state.turn].get((start, end))


def castling_move(state: State, rook: int) -> ChessMove:
    """The move that castles with a rook. Chess960 spells it as the king going onto the rook."""
    end = rook if state.chess960 else CASTLINGS[state.king, rook].king_end
    return MOVES[state.king, end, None]


def may_castle(state: State, rook: int) -> bool:
    """Whether castling with the rook on a square is legal."""
    castling, occupied = CASTLINGS[state.king, rook], state.us | state.them
    if not BIT[rook] & state.castling & state.us or castling.must_be_empty & occupied:
        return False
    return not attacked_among(state, castling.must_be_safe | BIT[state.king], occupied ^ BIT[rook])
