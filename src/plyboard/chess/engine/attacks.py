"""Which pieces attack which squares."""

from plyboard.chess.engine.bitboards import (
    BETWEEN,
    BISHOP,
    BISHOP_MASK,
    BISHOP_RAYS,
    BIT,
    KING,
    KNIGHT,
    KNIGHTS,
    NOT_FILE_A,
    NOT_FILE_H,
    PAWN,
    ROOK,
    ROOK_MASK,
    ROOK_RAYS,
    SQUARES,
)
from plyboard.chess.engine.state import State, pieces_of


def is_check(state: State) -> bool:
    """Whether the side to move is in check."""
    return is_attacked(state, state.king)


def is_attacked(state: State, square: int, emptied: int = 0, filled: int = 0) -> bool:
    """Whether the side not to move attacks a square, once a move has emptied and filled others."""
    enemies = state.them
    occupied = state.us | enemies
    if filled:
        occupied = (occupied ^ emptied) | filled
        enemies &= occupied ^ filled  # A piece that the move captures attacks nothing.
    if (KNIGHT[square] & state.knights | PAWN[state.turn][square] & state.pawns) & enemies:
        return True
    rooks = ROOK_RAYS[square] & state.straight & enemies
    if rooks and ROOK[square][occupied & ROOK_MASK[square]] & rooks:
        return True
    bishops = BISHOP_RAYS[square] & state.diagonal & enemies
    if bishops and BISHOP[square][occupied & BISHOP_MASK[square]] & bishops:
        return True
    return square != state.king and KING[square] & BIT[state.enemy_king] != 0


def attacked_among(state: State, zone: int, occupied: int) -> int:
    """The squares of a zone that the side not to move attacks, if only `occupied` blocks it."""
    them = state.them
    pawns = state.pawns & them
    if state.turn == "white":
        attacked = (pawns & NOT_FILE_A) << 7 | (pawns & NOT_FILE_H) << 9
    else:
        attacked = (pawns & NOT_FILE_A) >> 9 | (pawns & NOT_FILE_H) >> 7
    attacked |= KING[state.enemy_king] | KNIGHTS[state.knights & them]
    for square in SQUARES[state.diagonal & them]:
        if BISHOP_RAYS[square] & zone:
            attacked |= BISHOP[square][occupied & BISHOP_MASK[square]]
    for square in SQUARES[state.straight & them]:
        if ROOK_RAYS[square] & zone:
            attacked |= ROOK[square][occupied & ROOK_MASK[square]]
    return attacked & zone


def attackers(state: State, square: int) -> int:
    """The pieces of both sides that attack a square."""
    occupied, white = state.us | state.them, pieces_of(state, "white")
    pawn_squares = PAWN["black"][square] & white | PAWN["white"][square] & ~white
    return (
        pawn_squares & state.pawns
        | KNIGHT[square] & state.knights
        | BISHOP[square][occupied & BISHOP_MASK[square]] & state.diagonal
        | ROOK[square][occupied & ROOK_MASK[square]] & state.straight
        | KING[square] & (BIT[state.king] | BIT[state.enemy_king])
    )


def attacks(state: State, square: int) -> int:
    """The squares that the piece on a square attacks or defends; none if the square is empty."""
    bit, occupied = BIT[square], state.us | state.them
    if bit & state.pawns:
        return PAWN["white" if bit & pieces_of(state, "white") else "black"][square]
    if bit & state.knights:
        return KNIGHT[square]
    if square in (state.king, state.enemy_king):
        return KING[square]
    attacked = 0
    if bit & state.diagonal:
        attacked |= BISHOP[square][occupied & BISHOP_MASK[square]]
    if bit & state.straight:
        attacked |= ROOK[square][occupied & ROOK_MASK[square]]
    return attacked


def pinned(state: State, player: str) -> int:
    """A player's pieces that stand alone between their king and an enemy slider."""
    own, occupied = pieces_of(state, player), state.us | state.them
    king = state.king if player == state.turn else state.enemy_king
    sliders = ROOK_RAYS[king] & state.straight | BISHOP_RAYS[king] & state.diagonal
    lines = (BETWEEN[king][slider] & occupied for slider in SQUARES[sliders & ~own])
    return sum(blockers & own for blockers in lines if blockers.bit_count() == 1)
