"""Positions as text and as boards."""

import pickle

import pytest

import plyboard
from plyboard import Board, Item, OptionError, ParseError
from plyboard.go import GoGame, GoPosition
from tests.go.helpers import KO, played


def test_a_position_survives_text_board_pickle_and_repr():
    position = played(KO, size=5, rules="japanese", komi=0).position
    assert position.to_text() == "4b/1bw2/b1bw1/1bw2/5 w B3 1 0 play"
    assert eval(repr(position)) == pickle.loads(pickle.dumps(position)) == position
    assert plyboard.load(GoGame(start=position).to_json()).position == position
    rebuilt = GoPosition.from_board(position.to_board().thaw(), turn="white")
    assert rebuilt.to_text() == "4b/1bw2/b1bw1/1bw2/5 w - 0 0 play"


@pytest.mark.parametrize(
    "text",
    ["", "3/3", "2/2 x", "x1/2", "B1/2", "2/2 b A1", "2/2 b - -1", "2/2 b - 0 0 end", "9" * 3000],
)
def test_bad_position_text(text):
    with pytest.raises(ParseError):
        GoPosition.from_text(text)


@pytest.mark.parametrize("board", [Board(2, 3), Board(2, 2, items={"0|0": Item("pawn")}), "2/2"])
def test_bad_boards(board):
    with pytest.raises(OptionError):
        GoPosition.from_board(board)
