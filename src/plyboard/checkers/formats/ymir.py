"""The JSON that ymir-js saves for a game of checkers."""

from collections.abc import Mapping
from typing import Any

from plyboard.checkers.game import CheckersGame
from plyboard.checkers.position import CheckersPosition
from plyboard.checkers.variants import PLAYERS, VARIANTS
from plyboard.core import FrozenBoard, Item, checks
from plyboard.game import saves

_RULES = {
    "repetition": "repetition",
    "kingMoves": "king_moves",
    "loneKing": "lone_king",
    "onePieceEach": "one_piece_each",
}
_PIECES = {
    "w": Item("man", "white"),
    "W": Item("king", "white"),
    "b": Item("man", "black"),
    "B": Item("king", "black"),
}


def load(data: Mapping[str, Any]) -> CheckersGame:
    """The game of `{"variant", "start": {"position", "turn"}, "moves", "drawRules"}`."""
    with saves.reading("the ymir-js checkers save"):
        checks.mapping("save", data, ("variant", "start", "moves", "drawRules"))
        rules = checks.mapping("drawRules", data.get("drawRules", {}), _RULES)
        game = CheckersGame(
            start=_start(data["start"], checks.one_of("variant", data["variant"], VARIANTS)),
            draw_rules={_RULES[name]: value for name, value in rules.items()},
        )

    def play(entry: object) -> None:
        move = checks.mapping("a move", entry)
        game.play([move.get("from"), *checks.collection("path", move.get("path"))])

    saves.replay(data["moves"], play)
    return game


def _start(data: object, variant: str) -> CheckersPosition:
    start, size = checks.mapping("start", data, ("position", "turn")), VARIANTS[variant].size
    items = {
        coord: _PIECES[checks.one_of("piece", letter, _PIECES)]
        for coord, letter in checks.mapping("position", start.get("position")).items()
    }
    turn = checks.one_of("turn", start.get("turn"), PLAYERS)
    board = FrozenBoard(size, size, items=items)
    return CheckersPosition.from_board(board, turn=turn, variant=variant)
