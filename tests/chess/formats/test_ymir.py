"""The saves of ymir-js."""

import pytest

import plyboard
from plyboard import ParseError
from plyboard.chess import ChessGame


def test_ymir_saves_load():
    rules = {"repetition": False, "halfMoves": 100, "insufficientMaterial": True}
    save = {"start": ChessGame().fen(), "moves": ["e2e4", "e7e5"], "drawRules": rules}
    game = plyboard.load(save)
    assert (game.movetext(), game.options["draw_rules"]["repetition"]) == ("1. e4 e5", False)
    with pytest.raises(ParseError, match="move 2"):
        plyboard.load(save | {"moves": ["e2e4", "e2e4"]})
