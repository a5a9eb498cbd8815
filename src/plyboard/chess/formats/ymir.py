"""The JSON that ymir-js saves for a game of chess."""

from collections.abc import Mapping
from typing import Any

from plyboard.chess.game import ChessGame
from plyboard.core import checks
from plyboard.game import saves

_RULES = {
    "repetition": "repetition",
    "halfMoves": "half_moves",
    "insufficientMaterial": "insufficient_material",
}


def load(data: Mapping[str, Any]) -> ChessGame:
    """The game of `{"start": FEN, "moves": [UCI, ...], "drawRules": {...}}`."""
    with saves.reading("the ymir-js chess save"):
        checks.mapping("save", data, ("start", "moves", "drawRules"))
        rules = checks.mapping("drawRules", data.get("drawRules", {}), _RULES)
        game = ChessGame(
            start=checks.instance("start", data["start"], str),
            draw_rules={_RULES[name]: value for name, value in rules.items()},
        )
    saves.replay(data["moves"], game.play)
    return game
