"""Editing and copying a record's tree."""

import copy
import pickle

import pytest

import plyboard
from tests.records.helpers import outline, read


def test_editing():
    (record,) = read("1. e4 e5 (1... c5) 2. Nf3 *")
    e5, c5 = record.main_line()[0].children
    c5.promote()
    e5.remove()
    c5.add("c2c3")
    with pytest.raises(plyboard.IllegalMoveError):
        c5.add("Ke3")
    assert record.to_text().endswith("\n\n1. e4 c5 2. c3 *\n")


def test_deep_trees_never_recurse():
    (record,) = read("1. e4 " + "(1. d4 " * 3000 + ")" * 3000 + "*")
    (long,) = read("Nf3 Nf6 Ng1 Ng8 " * 1500, format="pgn")
    for each in (record, long):
        expected = outline(each)
        for twin in (
            copy.deepcopy(each),
            pickle.loads(pickle.dumps(each)),
            read(each.to_text())[0],
        ):
            assert outline(twin) == expected


def test_an_edited_move_of_a_save_changes_the_positions_after_it():
    game = plyboard.new("chess")
    game.play("e4")
    game.play("e5")
    record = plyboard.Record.from_game(game, "json")
    record.main_line()[0].move = "d4"
    assert record.game().fen().startswith("rnbqkbnr/pppp1ppp/8/4p3/3P4/8/PPP1PPPP/RNBQKBNR w")
