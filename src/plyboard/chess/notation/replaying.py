"""Checking a long run of moves that are given as text, for when only the last state is wanted.

Nearly all moves are ordinary: one piece fits the text, and the move is legal and changes two
squares. One loop plays those on local variables, nearly twice as fast as `parse_move` and
`make`. Those two get every other move, and so they word every refusal.
"""

from collections.abc import Iterable, Iterator, Sequence

from plyboard.chess.engine.bitboards import (
    BACK_RANKS,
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
)
from plyboard.chess.engine.making import make
from plyboard.chess.engine.move import MOVES, ChessMove
from plyboard.chess.engine.state import OPPONENT, State
from plyboard.chess.notation.parsing import parse_move
from plyboard.chess.notation.tokens import TOKENS


def replay(state: State, texts: Iterable[str]) -> tuple[list[ChessMove], State]:
    """The moves that some texts spell one after another, and the state that they lead to."""
    moves: list[ChessMove] = []
    left = iter(texts)
    while True:
        state, other = _play_ordinary_moves(state, left, moves)
        if other is None:
            return moves, state
        moves.append(move := parse_move(state, other))
        state = make(state, move)


def _play_ordinary_moves(
    state: State, texts: Iterator[str], moves: list[ChessMove]
) -> tuple[State, str | None]:
    """Add to `moves` up to a text that is not ordinary. Return the state there, and that text."""
    turn, waiting, clock = state.turn, OPPONENT[state.turn], state.halfmove_clock
    us, them, king, enemy_king = state.us, state.them, state.king, state.enemy_king
    pawns, knights, diagonal, straight = state.pawns, state.knights, state.diagonal, state.straight
    moves_before = len(moves)
    text: str | None
    for text in texts:
        piece, starts, end, promotion, captures = TOKENS[text]
        end_bit, occupied = BIT[end], us | them
        taken = end_bit & occupied
        if promotion or (taken & us if taken else captures):
            break

        # These are the pieces that `origins` would find.
        if piece == "pawn":
            if end_bit & BACK_RANKS:
                break
            if taken:
                reach = PAWN[waiting][end]
            else:
                is_white = turn == "white"
                reach = end_bit << 8 if is_white else end_bit >> 8
                if not reach & occupied and reach & (RANK_3 if is_white else RANK_6):
                    if PAWN[turn][reach.bit_length() - 1] & pawns & them:
                        break  # This double step may allow a capture en passant.
                    reach = reach << 8 if is_white else reach >> 8
            fitting = reach & pawns
        elif piece == "knight":
            fitting = KNIGHT[end] & knights
        elif piece == "rook":
            fitting = ROOK[end][occupied & ROOK_MASK[end]] & straight & ~diagonal
        elif piece == "bishop":
            fitting = BISHOP[end][occupied & BISHOP_MASK[end]] & diagonal & ~straight
        elif piece == "queen":
            reach = ROOK[end][occupied & ROOK_MASK[end]] | BISHOP[end][occupied & BISHOP_MASK[end]]
            fitting = reach & straight & diagonal
        elif piece == "king" and not KING[end] & BIT[enemy_king]:
            fitting = KING[end] & BIT[king]
        else:
            break
        start_bit = fitting & us & starts
        if start_bit.bit_count() != 1:
            break

        # This is `is_attacked`, for the king after the move.
        square = end if piece == "king" else king
        enemies = them ^ taken if taken else them
        if (KNIGHT[square] & knights | PAWN[turn][square] & pawns) & enemies:
            break
        if (rooks := ROOK_RAYS[square] & straight & enemies) and (
            ROOK[square][(occupied ^ start_bit | end_bit) & ROOK_MASK[square]] & rooks
        ):
            break
        if (bishops := BISHOP_RAYS[square] & diagonal & enemies) and (
            BISHOP[square][(occupied ^ start_bit | end_bit) & BISHOP_MASK[square]] & bishops
        ):
            break

        # This is `make`.
        moves.append(move := MOVES[start_bit.bit_length() - 1, end, None])
        both_bits = move.both_bits
        clock += 1
        if taken:
            kept, clock = ~taken, 0
            pawns, knights = pawns & kept, knights & kept
            diagonal, straight = diagonal & kept, straight & kept
        if piece == "pawn":
            pawns, clock = pawns ^ both_bits, 0
        elif piece == "knight":
            knights ^= both_bits
        elif piece == "rook":
            straight ^= both_bits
        elif piece == "bishop":
            diagonal ^= both_bits
        elif piece == "queen":
            straight, diagonal = straight ^ both_bits, diagonal ^ both_bits
        us, them = enemies, us ^ both_bits
        king, enemy_king = enemy_king, square
        turn, waiting = waiting, turn
    else:
        text = None

    if not (played := moves[moves_before:]):
        return state, text
    rights = state.castling and _rights_after(state, played)
    number = state.fullmove_number + (len(played) + (state.turn == "black")) // 2
    after = State(
        turn, us, them, pawns, knights, diagonal, straight, king, enemy_king, rights, 0,
        clock, number, state.chess960,
    )  # fmt: skip
    return after, text


def _rights_after(state: State, moves: Sequence[ChessMove]) -> int:
    """The rooks that may still castle, as none of the moves has touched them or their king."""
    touched = 0
    for move in moves:
        touched |= move.both_bits
    if touched & BIT[state.king]:
        touched |= state.us
    if touched & BIT[state.enemy_king]:
        touched |= state.them
    return state.castling & ~touched
