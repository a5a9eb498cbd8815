"""Moves in strict standard algebraic notation."""

from plyboard.chess.engine.attacks import is_attacked
from plyboard.chess.engine.bitboards import SQUARES
from plyboard.chess.engine.castling import castling_rook
from plyboard.chess.engine.generation import has_move
from plyboard.chess.engine.legality import exposes_king, origins
from plyboard.chess.engine.move import LETTERS, ChessMove
from plyboard.chess.engine.squares import NAMES
from plyboard.chess.engine.state import State, piece_on

_CAPITALS = {name: letter.upper() for name, letter in LETTERS.items()}


def san(state: State, move: ChessMove, after: State) -> str:
    """The SAN of a legal move that leads to `after`."""
    start, end = move.start, move.end
    if move.start_bit & state.pawns:
        text = NAMES[end] if start % 8 == end % 8 else f"{NAMES[start][0]}x{NAMES[end]}"
        if move.promotion:
            text += "=" + _CAPITALS[move.promotion]
    elif start == state.king:
        if (rook := castling_rook(state, start, end)) is not None:
            text = "O-O" if rook > start else "O-O-O"
        else:
            text = ("Kx" if move.end_bit & state.them else "K") + NAMES[end]
    else:
        piece = piece_on(state, move.start_bit)
        text = _CAPITALS[piece]
        if others := origins(state, piece, end) ^ move.start_bit:
            rivals = [at for at in SQUARES[others] if not exposes_king(state, at, end)]
            text += _disambiguation(start, rivals)
        text += "x" + NAMES[end] if move.end_bit & state.them else NAMES[end]
    if is_attacked(after, after.king):
        return text + ("+" if has_move(after) else "#")
    return text


def captured_piece(state: State, move: ChessMove) -> str | None:
    """The name of the piece that a legal move takes, en passant included."""
    if move.end_bit & state.them:
        return piece_on(state, move.end_bit)
    changes_file = move.start % 8 != move.end % 8
    return "pawn" if move.start_bit & state.pawns and changes_file else None


def _disambiguation(start: int, rivals: list[int]) -> str:
    """The least of a square's name that tells it from the rivals' squares."""
    if not rivals:
        return ""
    for part in NAMES[start]:
        if all(part not in NAMES[rival] for rival in rivals):
            return part
    return NAMES[start]
