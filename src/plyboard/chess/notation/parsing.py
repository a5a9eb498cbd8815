"""From the text of a move to the legal move that it spells."""

from plyboard.chess.engine.attacks import is_attacked
from plyboard.chess.engine.bitboards import BACK_RANKS, BIT, SQUARES
from plyboard.chess.engine.castling import castling_move, may_castle
from plyboard.chess.engine.legality import exposes_king, is_legal, origins
from plyboard.chess.engine.move import LETTERS, MOVES, ChessMove
from plyboard.chess.engine.state import State
from plyboard.chess.notation import refusals
from plyboard.chess.notation.san import captured_piece
from plyboard.chess.notation.tokens import TOKENS, Token


def parse_move(state: State, text: str) -> ChessMove:
    """The legal move that a text spells.

    It is found backwards from its target square, and tested here as far as that leaves open, so
    that replaying a game never lists moves.
    """
    piece, starts, end, promotion, captures = token = TOKENS[text]
    if piece not in LETTERS:
        if piece == "any":
            return _by_squares(state, text, token)
        return _castle(state, text, _rook_on_wing(state, kingside=piece == "O-O"))
    start_bit = starts & origins(state, piece, end)
    if start_bit.bit_count() != 1:
        start_bit = _only_unpinned(state, text, token, start_bit)
    start, end_bit = start_bit.bit_length() - 1, BIT[end]
    if piece == "pawn":
        reaches_last_rank = end_bit & BACK_RANKS != 0
        is_wrong = (
            (captures and start % 8 == end % 8)
            or reaches_last_rank != (promotion is not None)
            or exposes_king(state, start, end)
        )
    else:
        is_wrong = (
            promotion is not None
            or (captures and not end_bit & state.them)
            or is_attacked(state, end if piece == "king" else state.king, start_bit, end_bit)
        )
    if is_wrong:
        raise refusals.of_text(state, text, token)
    return MOVES[start, end, promotion]


def _only_unpinned(state: State, text: str, token: Token, starts: int) -> int:
    """Where no piece or several reach the target: the one that may go there, or a refusal."""
    _, _, end, promotion, _ = token
    fitting = [start for start in SQUARES[starts] if not exposes_king(state, start, end)]
    if not fitting:
        raise refusals.of_text(state, text, token)
    if len(fitting) > 1:
        raise refusals.ambiguous(state, text, [MOVES[start, end, promotion] for start in fitting])
    return BIT[fitting[0]]


def _by_squares(state: State, text: str, token: Token) -> ChessMove:
    """A move that names no piece. The king going onto its own rook castles, in either variant."""
    _, start_bit, end, promotion, captures = token
    if start_bit == BIT[state.king] and BIT[end] & state.castling & state.us and not promotion:
        return _castle(state, text, end)
    move = MOVES[start_bit.bit_length() - 1, end, promotion]
    if not is_legal(state, move) or (captures and not captured_piece(state, move)):
        raise refusals.of_text(state, text, token)
    return move


def _rook_on_wing(state: State, kingside: bool) -> int | None:
    """The mover's rook that still has the right to castle on one side of the king."""
    rooks = SQUARES[state.castling & state.us]
    return next((rook for rook in rooks if (rook > state.king) == kingside), None)


def _castle(state: State, text: str, rook: int | None) -> ChessMove:
    if rook is None or not may_castle(state, rook):
        raise refusals.labelled(text, refusals.of_castling(state, rook))
    return castling_move(state, rook)
