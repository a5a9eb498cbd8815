"""Chess-football: chess pieces pass a ball, and score by hitting the opposing king.

`BOTS` holds the built-in `Bot`s. `FILES` and `RANKS` are the labels of the pitch.
"""

from plyboard.chess_football import upstream
from plyboard.chess_football.engine.move import ChessFootballMove
from plyboard.chess_football.engine.pitch import (
    FILES,
    RANKS,
    area,
    area_owner,
    from_square,
    path,
    to_square,
)
from plyboard.chess_football.game.match import ChessFootballGame
from plyboard.chess_football.game.players import BOTS, Bot, find_bot
from plyboard.chess_football.notation.details import ChessFootballDetails
from plyboard.chess_football.position import ChessFootballPosition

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
