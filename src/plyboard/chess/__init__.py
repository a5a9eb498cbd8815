"""Chess and Chess960."""

from plyboard.chess.engine.move import ChessMove
from plyboard.chess.engine.squares import from_square, to_square
from plyboard.chess.game import ChessGame
from plyboard.chess.notation.details import ChessDetails
from plyboard.chess.position import ChessPosition

__all__ = ["ChessDetails", "ChessGame", "ChessMove", "ChessPosition", "from_square", "to_square"]
