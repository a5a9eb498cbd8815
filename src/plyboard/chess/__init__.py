"""Chess and Chess960."""

from plyboard.chess.game import ChessGame
from plyboard.chess.move import ChessDetails, ChessMove
from plyboard.chess.position import ChessPosition
from plyboard.chess.squares import from_square, to_square

__all__ = ["ChessDetails", "ChessGame", "ChessMove", "ChessPosition", "from_square", "to_square"]
