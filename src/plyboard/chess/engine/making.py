"""The state that follows a move. Nothing here checks that the move is legal."""

from plyboard.chess.engine.bitboards import BIT, PAWN
from plyboard.chess.engine.castling import CASTLINGS, castling_rook
from plyboard.chess.engine.generation import en_passant_moves
from plyboard.chess.engine.move import ChessMove
from plyboard.chess.engine.squares import en_passant_victim
from plyboard.chess.engine.state import OPPONENT, State

_blank = object.__new__


def make(state: State, move: ChessMove) -> State:
    """The state after a legal move. It is one function, since every ply of every game runs it."""
    start_bit, end_bit, both_bits = move.start_bit, move.end_bit, move.both_bits
    us, them, king = state.us ^ both_bits, state.them, state.king
    pawns, knights = state.pawns, state.knights
    diagonal, straight = state.diagonal, state.straight
    castling, clock = state.castling, state.halfmove_clock + 1
    material = state.material
    passed = 0  # The square that a pawn's double step crosses.

    if end_bit & them:
        them ^= end_bit
        clock, material = 0, {}
        if end_bit & pawns:
            pawns ^= end_bit
        elif end_bit & knights:
            knights ^= end_bit
        else:
            diagonal &= ~end_bit
            straight &= ~end_bit
            castling &= ~end_bit

    if start_bit & pawns:
        clock = 0
        start, end = move.start, move.end
        if promotion := move.promotion:
            pawns ^= start_bit
            material = {}
            if promotion == "knight":
                knights |= end_bit
            if promotion in ("queen", "bishop"):
                diagonal |= end_bit
            if promotion in ("queen", "rook"):
                straight |= end_bit
        elif end == state.en_passant:
            victim = BIT[en_passant_victim(start, end)]
            pawns ^= both_bits | victim
            them ^= victim
            material = {}
        else:
            pawns ^= both_bits
            if end - start in (16, -16):
                passed = (start + end) // 2
    elif start_bit & knights:
        knights ^= both_bits
    elif start_bit & straight:
        straight ^= both_bits
        if start_bit & diagonal:
            diagonal ^= both_bits
        elif start_bit & castling:
            castling ^= start_bit
    elif start_bit & diagonal:
        diagonal ^= both_bits
    else:
        king = move.end
        if castling & state.us:
            if (rook := castling_rook(state, move.start, move.end)) is not None:
                _, _, king, rook_end = CASTLINGS[move.start, rook]
                us = (state.us ^ start_bit ^ BIT[rook]) | BIT[king] | BIT[rook_end]
                straight = (straight ^ BIT[rook]) | BIT[rook_end]
            castling &= them

    after = _blank(State)  # A call of `State(...)` would add a fifth to this function's time.
    if state.turn == "white":
        after.turn, after.fullmove_number = "black", state.fullmove_number
    else:
        after.turn, after.fullmove_number = "white", state.fullmove_number + 1
    after.us, after.them, after.castling = them, us, castling
    after.pawns, after.knights = pawns, knights
    after.diagonal, after.straight = diagonal, straight
    after.king, after.enemy_king, after.chess960 = state.enemy_king, king, state.chess960
    after.halfmove_clock, after.en_passant, after.moves = clock, 0, None
    after.material = material
    if passed and PAWN[state.turn][passed] & pawns & them and en_passant_moves(after, passed):
        after.en_passant = passed
    return after


def make_null_move(state: State) -> State:
    """The state after the side to move, which is not in check, passes its turn."""
    number = state.fullmove_number
    return State(
        turn=OPPONENT[state.turn],
        us=state.them,
        them=state.us,
        pawns=state.pawns,
        knights=state.knights,
        diagonal=state.diagonal,
        straight=state.straight,
        king=state.enemy_king,
        enemy_king=state.king,
        castling=state.castling,
        en_passant=0,
        halfmove_clock=state.halfmove_clock + 1,
        fullmove_number=number + 1 if state.turn == "black" else number,
        chess960=state.chess960,
    )
