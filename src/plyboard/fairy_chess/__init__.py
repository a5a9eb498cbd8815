"""Chess on any board with any pieces, from Los Alamos to Taikyoku shogi, and your own variants."""

from plyboard.fairy_chess.definition import Piece, Variant
from plyboard.fairy_chess.game import FairyChessGame
from plyboard.fairy_chess.move import FairyChessDetails, FairyChessMove
from plyboard.fairy_chess.position import FairyChessPosition

__all__ = [
    "FairyChessDetails",
    "FairyChessGame",
    "FairyChessMove",
    "FairyChessPosition",
    "Piece",
    "Variant",
]
