"""Chess-football: chess pieces, a ball, and the rival king for a goal."""

from plyboard.chess_football import upstream
from plyboard.chess_football.game import ChessFootballGame
from plyboard.chess_football.move import ChessFootballDetails, ChessFootballMove
from plyboard.chess_football.pitch import (
    FILES,
    RANKS,
    area,
    area_owner,
    from_square,
    path,
    to_square,
)
from plyboard.chess_football.position import ChessFootballPosition
from plyboard.chess_football.styles import BOTS, Bot, find_bot

__all__ = [
    "BOTS",
    "FILES",
    "RANKS",
    "Bot",
    "ChessFootballDetails",
    "ChessFootballGame",
    "ChessFootballMove",
    "ChessFootballPosition",
    "area",
    "area_owner",
    "find_bot",
    "from_square",
    "path",
    "to_square",
    "upstream",
]
