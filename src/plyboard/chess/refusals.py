"""Why a chess move is illegal. None of this runs until a move has been refused."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plyboard.chess import moves
from plyboard.chess.bitboards import (
    BACK_RANKS,
    BISHOP_RAYS,
    BIT,
    KING,
    KNIGHT,
    PAWN,
    RANK,
    ROOK_RAYS,
    SQUARES,
)
from plyboard.chess.move import MOVES, ChessMove
from plyboard.chess.squares import INDEX, NAMES
from plyboard.core.checks import listed
from plyboard.core.text import printable
from plyboard.errors import IllegalMoveError

if TYPE_CHECKING:
    from plyboard.chess.notation import Token
    from plyboard.chess.position import ChessPosition

# Where a text fits several pieces, the one that came nearest to moving explains it best.
_NEAREST_FIRST = ("promotion-needed", "bad-promotion", "king-in-check", "blocked", "wrong-movement")


def labelled(text: str, error: IllegalMoveError) -> IllegalMoveError:
    """The refusal, led by the move as it was written."""
    return IllegalMoveError(f"{printable(text.strip())} is illegal: {error}", error.reason)


def of_move(position: ChessPosition, move: ChessMove) -> IllegalMoveError:
    """The refusal of an illegal move."""
    return labelled(str(move), _cause(position, move))


def of_coords(position: ChessPosition, coords: tuple[str, ...]) -> IllegalMoveError:
    """The refusal of squares that no legal move goes over."""
    if len(coords) != 2 or not all(coord in INDEX for coord in coords):
        message = f"a chess move is two squares of the board, not {listed(coords[:8])}"
        return IllegalMoveError(message, "unreadable")
    start, end = INDEX[coords[0]], INDEX[coords[1]]
    promotes = BIT[start] & position._pawns and BIT[end] & BACK_RANKS
    return of_move(position, MOVES[start, end, "queen" if promotes else None])


def of_text(position: ChessPosition, text: str, token: Token) -> IllegalMoveError:
    """The refusal of a text that spells no legal move."""
    piece, starts, end, promotion, _ = token
    if piece != "any":
        own = SQUARES[starts & position._us]
        starts = sum(BIT[at] for at in own if position._piece(BIT[at]) == piece)
    tried = [MOVES[start, end, promotion] for start in SQUARES[starts]]
    if piece == "king" and tried and moves.castling_rook(position, position._king, end) is not None:
        error = IllegalMoveError("castling is written O-O or O-O-O", "wrong-movement")
    elif any(moves.is_legal(position, move) for move in tried):
        error = IllegalMoveError(f"there is nothing to capture on {NAMES[end]}", "no-capture")
    elif tried:
        causes = [_cause(position, move) for move in tried]
        error = next(
            (e for reason in _NEAREST_FIRST for e in causes if e.reason == reason), causes[0]
        )
    else:
        message = f"{position.turn} has no {piece} that could go to {NAMES[end]}"
        error = IllegalMoveError(message + " (a bishop is B)" * text.startswith("b"), "no-piece")
    return labelled(text, error)


def ambiguous(position: ChessPosition, text: str, fitting: list[ChessMove]) -> IllegalMoveError:
    """The refusal of a text that fits several pieces."""
    names = [position.format_move(m) if moves.is_legal(position, m) else str(m) for m in fitting]
    message = f"{printable(text.strip())} is ambiguous: it fits {listed(sorted(names))}"
    return IllegalMoveError(message, "ambiguous")


def of_castling(position: ChessPosition, rook: int | None) -> IllegalMoveError:
    """Why the king may not castle with the rook on a square."""
    if rook is None or not BIT[rook] & position._castling & position._us:
        message = f"{position.turn} has lost the right to castle on that side"
        return IllegalMoveError(message, "no-castling-right")
    if blockers := moves.CASTLINGS[position._king, rook].empty & (position._us | position._them):
        return IllegalMoveError(f"castling is blocked on {NAMES[SQUARES[blockers][0]]}", "blocked")
    how = "out of" if position.is_check() else "through or into"
    return IllegalMoveError(f"the king may not castle {how} check", "castling-attacked")


def _cause(position: ChessPosition, move: ChessMove) -> IllegalMoveError:
    start, end = move._start, move._end
    if not move._from & (position._us | position._them):
        return IllegalMoveError(f"there is no piece on {NAMES[start]}", "no-piece")
    piece = position._piece(move._from)
    the_piece = f"the {piece} on {NAMES[start]}"
    if move._from & position._them:
        return IllegalMoveError(f"{the_piece} is not {position.turn}'s", "not-your-piece")
    if move.promotion and not (piece == "pawn" and move._to & BACK_RANKS):
        return IllegalMoveError("only a pawn that reaches the last rank promotes", "bad-promotion")
    if (rook := moves.castling_rook(position, start, end)) is not None:
        return of_castling(position, rook)
    if not moves.origins(position, piece, end) & move._from:
        if move._to & _open_board_targets(position, piece, start):
            return IllegalMoveError(f"{the_piece} is blocked on its way to {NAMES[end]}", "blocked")
        if piece == "pawn" and move._to & PAWN[position.turn][start]:
            return IllegalMoveError(
                f"{the_piece} has nothing to capture on {NAMES[end]}", "no-capture"
            )
        return IllegalMoveError(f"{the_piece} cannot move to {NAMES[end]}", "wrong-movement")
    if moves.exposes_king(position, start, end):
        return IllegalMoveError(f"it leaves {position.turn}'s king in check", "king-in-check")
    return IllegalMoveError("name the piece that the pawn becomes, as in e8=Q", "promotion-needed")


def _open_board_targets(position: ChessPosition, piece: str, start: int) -> int:
    if piece == "pawn":
        bit = BIT[start]
        if position.turn == "white":
            return bit >> 8 | (bit & RANK[1]) >> 16
        return bit << 8 | (bit & RANK[6]) << 16
    rook, bishop = ROOK_RAYS[start], BISHOP_RAYS[start]
    leaps = {"knight": KNIGHT[start], "king": KING[start]}
    return (leaps | {"rook": rook, "bishop": bishop, "queen": rook | bishop})[piece]
