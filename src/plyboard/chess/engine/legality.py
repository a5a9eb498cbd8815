"""The test of a single move, which is several times quicker than listing them all."""

from plyboard.chess.engine.attacks import is_attacked
from plyboard.chess.engine.bitboards import (
    BACK_RANKS,
    BETWEEN,
    BISHOP,
    BISHOP_MASK,
    BISHOP_RAYS,
    BIT,
    KING,
    KNIGHT,
    PAWN,
    RANK_3,
    RANK_6,
    ROOK,
    ROOK_MASK,
    ROOK_RAYS,
    SQUARES,
)
from plyboard.chess.engine.castling import castling_rook, may_castle
from plyboard.chess.engine.generation import generate
from plyboard.chess.engine.move import LETTERS, MOVES, PROMOTIONS, ChessMove
from plyboard.chess.engine.squares import en_passant_victim
from plyboard.chess.engine.state import State


def is_legal(state: State, move: ChessMove) -> bool:
    """Whether a move is among those that `generate` would list."""
    start, end, start_bit, end_bit = move.start, move.end, move.start_bit, move.end_bit
    us, king = state.us, state.king
    if start_bit & state.pawns:
        reaches_last_rank = end_bit & BACK_RANKS != 0
        if reaches_last_rank != (move.promotion is not None):
            return False
        if state.en_passant and end == state.en_passant:
            return move in generate(state)
        if not origins(state, "pawn", end) & start_bit:
            return False
        return not is_attacked(state, king, start_bit, end_bit)
    if move.promotion or not start_bit & us:
        return False
    if start == king:
        if (rook := castling_rook(state, start, end)) is not None:
            return may_castle(state, rook)
        reach, king = KING[start], end
    elif start_bit & state.knights:
        reach = KNIGHT[start]
    elif BETWEEN[start][end] & (us | state.them):
        return False
    else:
        reach = ROOK_RAYS[start] if start_bit & state.straight else 0
        if start_bit & state.diagonal:
            reach |= BISHOP_RAYS[start]
    if not reach & end_bit or end_bit & us:
        return False
    return not is_attacked(state, king, start_bit, end_bit)


def origins(state: State, piece: str, end: int) -> int:
    """The mover's pieces of one kind that reach a square, if their king's safety is ignored."""
    us, end_bit = state.us, BIT[end]
    if end_bit & us:
        return 0
    if piece == "pawn":
        is_white, pawns = state.turn == "white", state.pawns & us
        if end_bit & state.them or (state.en_passant and end == state.en_passant):
            return PAWN["black" if is_white else "white"][end] & pawns
        behind = end_bit << 8 if is_white else end_bit >> 8
        if behind & (RANK_3 if is_white else RANK_6) and not behind & (us | state.them):
            behind = behind << 8 if is_white else behind >> 8  # Only a double step gets there.
        return behind & pawns
    if piece == "knight":
        return KNIGHT[end] & state.knights & us
    if piece == "king":
        return KING[end] & BIT[state.king]
    occupied, queens = us | state.them, state.straight & state.diagonal
    if piece == "rook":
        return ROOK[end][occupied & ROOK_MASK[end]] & us & (state.straight ^ queens)
    if piece == "bishop":
        return BISHOP[end][occupied & BISHOP_MASK[end]] & us & (state.diagonal ^ queens)
    lines = ROOK[end][occupied & ROOK_MASK[end]] | BISHOP[end][occupied & BISHOP_MASK[end]]
    return lines & us & queens


def exposes_king(state: State, start: int, end: int) -> bool:
    """Whether a move that is otherwise right, and no castling, leaves its king in check."""
    emptied = BIT[start]
    if state.en_passant and end == state.en_passant and emptied & state.pawns:
        emptied |= BIT[en_passant_victim(start, end)]
    king = state.king
    return is_attacked(state, end if start == king else king, emptied, BIT[end])


def pseudo_legal(state: State) -> list[ChessMove]:
    """The legal moves, and those that fail only by leaving the king in check."""
    moves = [
        MOVES[start, end, promotion]
        for end in range(64)
        for piece in LETTERS
        for start in SQUARES[origins(state, piece, end)]
        for promotion in (PROMOTIONS if piece == "pawn" and BIT[end] & BACK_RANKS else (None,))
    ]
    return list(dict.fromkeys(generate(state) + moves))
