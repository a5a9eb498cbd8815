"""What a move did, in words that a program can branch on."""

from dataclasses import dataclass
from typing import Literal

from plyboard.chess.engine.attacks import is_check
from plyboard.chess.engine.castling import castling_rook
from plyboard.chess.engine.move import ChessMove
from plyboard.chess.engine.state import State, piece_on
from plyboard.chess.notation.san import captured_piece, san

Kind = Literal["normal", "double-push", "en-passant", "castle-king", "castle-queen"]


@dataclass(frozen=True)
class ChessDetails:
    """The `details` of a chess move.

    `kind` is `normal`, `double-push`, `en-passant`, `castle-king` or `castle-queen`.
    """

    origin: str
    target: str
    player: str
    piece: str
    captured: str | None
    promotion: str | None
    kind: Kind
    check: bool
    san: str
    uci: str


def details(state: State, move: ChessMove, after: State) -> ChessDetails:
    """What a legal move that leads to `after` does."""
    return ChessDetails(
        origin=move.origin,
        target=move.target,
        player=state.turn,
        piece=piece_on(state, move.start_bit),
        captured=captured_piece(state, move),
        promotion=move.promotion,
        kind=_kind(state, move),
        check=is_check(after),
        san=san(state, move, after),
        uci=move.uci,
    )


def _kind(state: State, move: ChessMove) -> Kind:
    if (rook := castling_rook(state, move.start, move.end)) is not None:
        return "castle-king" if rook > move.start else "castle-queen"
    if captured_piece(state, move) and not move.end_bit & state.them:
        return "en-passant"
    if move.start_bit & state.pawns and abs(move.start - move.end) == 16:
        return "double-push"
    return "normal"
