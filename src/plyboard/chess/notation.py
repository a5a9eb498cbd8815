"""Moves as text: SAN, UCI and long algebraic in, strict SAN out."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from plyboard.chess import refusals
from plyboard.chess.bitboards import ALL, BACK_RANKS, BIT, FILE, RANK, SQUARES
from plyboard.chess.move import LETTERS, MOVES, PIECES, ChessDetails, ChessMove
from plyboard.chess.moves import (
    CASTLINGS,
    castling_rook,
    exposes_king,
    has_move,
    in_danger,
    is_legal,
    may_castle,
    origins,
)
from plyboard.chess.squares import FILES, INDEX, NAMES
from plyboard.core.checks import brief
from plyboard.core.tables import Table
from plyboard.errors import IllegalMoveError

if TYPE_CHECKING:
    from plyboard.chess.position import ChessPosition

_LONGEST = 40
_CAPITALS = {name: letter.upper() for name, letter in LETTERS.items()}
_AS_TYPED = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟×:–—‑−", "KQRBNPKQRBNPxx----", "\ufe0e\ufe0f")
# A lower-case b is always the file, so `bxc3` is a pawn's move and `Bxc3` a bishop's.
_MOVE = (
    r"(?:(?P<castle>[Oo0]-?[Oo0](?P<long>-?[Oo0])?)"
    r"|(?P<piece>[KQRBNPkqrnp])?(?P<file>[a-h])?(?P<rank>[1-8])? ?(?P<mark>[-xX])? ?"
    r"(?P<end>[a-h][1-8])(?:[=/(]?(?P<promotion>[QRBNKPqrbnkp])\)?)?)"
    r"[+#]{0,2}(?: ?e\.?p\.?)?[+#]{0,2} ?[!?]{0,2}"
)


class Token(NamedTuple):
    """What a move's text says, whatever the position."""

    piece: str
    """A name; `any` where only squares are given; `O-O` or `O-O-O`."""
    starts: int
    end: int
    promotion: str | None
    captures: bool


def _tokenize(text: str) -> Token:
    match = len(text) <= _LONGEST and re.fullmatch(_MOVE, text.translate(_AS_TYPED).strip())
    if not match:
        message = f"{brief(text)} is not a chess move; write SAN such as Nf3, or UCI such as g1f3"
        raise IllegalMoveError(message, "unreadable")
    if match["castle"]:
        return Token("O-O-O" if match["long"] else "O-O", ALL, 0, None, False)
    file, rank, end = match["file"], match["rank"], INDEX[match["end"]]
    piece = PIECES[match["piece"].lower()] if match["piece"] else "any" if file and rank else "pawn"
    starts = (FILE[FILES.index(file)] if file else ALL) & (RANK[int(rank) - 1] if rank else ALL)
    captures = match["mark"] in ("x", "X")
    if piece == "pawn" and not rank:
        # A pawn captures only where the text says so, and `bb5` must not become the step `b5`.
        if file or captures:
            starts &= ~FILE[end % 8]
        else:
            starts = FILE[end % 8]
    promotion = PIECES[match["promotion"].lower()] if match["promotion"] else None
    if promotion in ("king", "pawn"):
        raise IllegalMoveError(f"{text}: a pawn cannot become a {promotion}", "bad-promotion")
    return Token(piece, starts, end, promotion, captures)


_TOKENS = Table(_tokenize, limit=1 << 14)


def parse(position: ChessPosition, text: str) -> ChessMove:
    """The legal move that a text spells, found backwards from its target square."""
    piece, starts, end, promotion, captures = token = _TOKENS[text]
    if piece not in LETTERS:
        return _parse_kingly(position, text, token)
    starts &= origins(position, piece, end)
    if starts & (starts - 1):
        fitting = [start for start in SQUARES[starts] if not exposes_king(position, start, end)]
        if len(fitting) > 1:
            raise refusals.ambiguous(position, text, [MOVES[at, end, promotion] for at in fitting])
        starts = BIT[fitting[0]] if fitting else 0
    start, target = starts.bit_length() - 1, BIT[end]
    if not starts:
        is_wrong: object = True
    elif piece == "pawn":
        is_wrong = (
            (captures and not (start - end) % 8)
            or (promotion is None) != (not target & BACK_RANKS)
            or exposes_king(position, start, end)
        )
    else:
        is_wrong = (
            promotion
            or (captures and not target & position._them)
            or in_danger(position, end if piece == "king" else position._king, starts, target)
        )
    if is_wrong:
        raise refusals.of_text(position, text, token)
    return MOVES[start, end, promotion]


def _parse_kingly(position: ChessPosition, text: str, token: Token) -> ChessMove:
    """Castling, and moves given by their squares alone, which may be castling too."""
    piece, starts, end, promotion, captures = token
    king, rooks = position._king, SQUARES[position._castling & position._us]
    if piece != "any":
        rook = next((at for at in rooks if (at > king) == (piece == "O-O")), None)
    elif starts == BIT[king] and end in rooks and not promotion:
        rook = end
    else:
        move = MOVES[starts.bit_length() - 1, end, promotion]
        if not is_legal(position, move) or (captures and not _captured(position, move)):
            raise refusals.of_text(position, text, token)
        return move
    if rook is None or not may_castle(position, rook):
        raise refusals.labelled(text, refusals.of_castling(position, rook))
    return MOVES[king, rook if position._chess960 else CASTLINGS[king, rook].king_end, None]


def san(position: ChessPosition, move: ChessMove, after: ChessPosition) -> str:
    """The strict SAN of a legal move that leads to `after`."""
    start, end = move._start, move._end
    if move._from & position._pawns:
        text = f"{NAMES[start][0]}x{NAMES[end]}" if (start - end) % 8 else NAMES[end]
        if move.promotion:
            text += "=" + _CAPITALS[move.promotion]
    elif start == position._king and (rook := castling_rook(position, start, end)) is not None:
        text = "O-O" if rook > start else "O-O-O"
    else:
        text = _CAPITALS[piece := position._piece(move._from)]
        if others := origins(position, piece, end) ^ move._from:
            rivals = [at for at in SQUARES[others] if not exposes_king(position, at, end)]
            text += _distinction(start, rivals)
        text += "x" + NAMES[end] if move._to & position._them else NAMES[end]
    if in_danger(after, after._king):
        return text + ("+" if has_move(after) else "#")
    return text


def _distinction(start: int, rivals: list[int]) -> str:
    """The least of a square's name that tells it from the rivals' squares."""
    if not rivals:
        return ""
    for part in NAMES[start]:
        if all(part not in NAMES[rival] for rival in rivals):
            return part
    return NAMES[start]


def _captured(position: ChessPosition, move: ChessMove) -> str | None:
    if move._to & position._them:
        return position._piece(move._to)
    return "pawn" if move._from & position._pawns and (move._start - move._end) % 8 else None


def details(position: ChessPosition, move: ChessMove, after: ChessPosition) -> ChessDetails:
    """What a legal move that leads to `after` does."""
    piece, captured = position._piece(move._from), _captured(position, move)
    if (rook := castling_rook(position, move._start, move._end)) is not None:
        kind = "castle-king" if rook > move._start else "castle-queen"
    elif captured and not move._to & position._them:
        kind = "en-passant"
    else:
        kind = "double-push" if piece == "pawn" and abs(move._start - move._end) == 16 else "normal"
    return ChessDetails(
        origin=move.origin,
        target=move.target,
        player=position.turn,
        piece=piece,
        captured=captured,
        promotion=move.promotion,
        kind=kind,
        check=after.is_check(),
        san=san(position, move, after),
        uci=str(move),
    )
