"""Chess on any board with any pieces, from Los Alamos to Taikyoku shogi, and your own variants."""

from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.game import FairyChessGame
from plyboard.fairy_chess.notation.details import FairyChessDetails
from plyboard.fairy_chess.position.fairy import FairyChessPosition
from plyboard.fairy_chess.position.variant import Variant
from plyboard.fairy_chess.variants.pieces import Piece

__all__ = [
    "FairyChessDetails",
    "FairyChessGame",
    "FairyChessMove",
    "FairyChessPosition",
    "Piece",
    "Variant",
]
