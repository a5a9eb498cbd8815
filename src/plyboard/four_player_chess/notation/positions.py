"""A state's text: a FEN under `4player@v1`, and a FEN4 under `ffa` and `teams`."""

from typing import Any

from plyboard.core.base_board import BaseBoard
from plyboard.fairy_chess.notation import fen
from plyboard.four_player_chess.engine.state import State
from plyboard.four_player_chess.engine.tables import Tables
from plyboard.four_player_chess.notation import fen4, vortex_fen
from plyboard.four_player_chess.variants import VORTEX, Scoring


def parse(tables: Tables, text: str, scoring: Scoring) -> State:
    """The state of a text. An impossible one raises `ParseError` with the cause."""
    if tables.variant.name == VORTEX:
        return vortex_fen.parse(tables, text)
    return fen4.parse(tables, text, scoring)


def write(state: State) -> str:
    """The text of a state."""
    return fen.write(state) if state.variant == VORTEX else fen4.write(state)


def of_board(tables: Tables, board: BaseBoard[Any], turn: str) -> str:
    """The text of a board of items."""
    if tables.variant.name == VORTEX:
        return fen.of_board(tables, board, turn)
    return fen4.of_board(tables, board, turn)
