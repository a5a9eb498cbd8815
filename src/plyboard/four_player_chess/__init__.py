"""Four-player chess: Vortex's `4player@v1`, and chess.com's free-for-all and teams."""

from plyboard.four_player_chess.game import FourPlayerChessGame
from plyboard.four_player_chess.notation.details import FourPlayerChessDetails
from plyboard.four_player_chess.position import FourPlayerChessPosition

__all__ = ["FourPlayerChessDetails", "FourPlayerChessGame", "FourPlayerChessPosition"]
