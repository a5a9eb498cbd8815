"""The public face of a chess position."""

import os
import subprocess
import sys

import pytest

import plyboard
from plyboard import Board, IllegalMoveError, Item, OptionError
from plyboard.chess import ChessGame, ChessPosition
from tests.chess.helpers import played


def test_after_refuses_a_move_of_another_position():
    game = ChessGame()
    move = game.play("e4").move
    for position in (game.position, ChessPosition.from_text(game.fen())):
        with pytest.raises(IllegalMoveError):
            position.after(move)


def test_from_board():
    kings = {"0|4": Item("king", "black"), "7|4": Item("king", "white")}
    board = Board(8, 8, items=kings | {"7|0": Item("rook", "white")})
    assert (
        ChessPosition.from_board(board, turn="black").to_text() == "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"
    )
    board["3|3"] = Item("dragon", "white")
    with pytest.raises(OptionError, match="dragon"):
        ChessPosition.from_board(board)


def test_the_hash_is_the_same_in_every_process():
    code = "import plyboard; print(plyboard.new('chess').position.stable_hash())"
    other = subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "9"}
    )
    assert int(other) == played("Nf3 Nf6 Ng1 Ng8").position.stable_hash()
    assert int(other) != played("Nf3").position.stable_hash()


def test_assigning_the_turn_is_refused_with_a_way_that_works():
    position = ChessGame().position
    with pytest.raises(AttributeError, match=r"after_action\(plyboard.Action\('null-move'\)\)"):
        position.turn = "black"
    assert ChessGame().turn == "white"
    game = ChessGame()
    game.act(plyboard.Action("null-move"))
    assert game.turn == "black"
    passed = position.after_action(plyboard.Action("null-move"))
    assert (passed.turn, passed.to_board()) == ("black", position.to_board())
