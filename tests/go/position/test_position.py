"""The public face of a state."""

import pickle

import pytest

import plyboard
from plyboard import CoordError, Item
from plyboard.go import GoGame
from tests.go.helpers import played


def test_groups():
    game = played("A1 B1 A2 C3", size=3)
    group = game.group_at("A2")
    assert (group.owner, group.stones, group.liberties) == ("black", ("1|0", "2|0"), ("0|0", "1|1"))
    assert [len(each.stones) for each in game.groups()] == [2, 1, 1]
    assert game.group_at("B2") is None


def test_a_list_of_moves_belongs_to_the_caller():
    assert type(GoGame(size=3).legal_moves()) is list  # Programs shuffle, sort and add to it.
    GoGame(size=3).legal_moves().clear()
    assert len(GoGame(size=3).legal_moves()) == 10


def test_assigning_the_turn_points_to_with_turn():
    position = GoGame(size=3).position
    with pytest.raises(AttributeError, match="with_turn"):
        position.turn = "white"
    assert (position.turn, position.with_turn("white").turn) == ("black", "white")


def test_a_move_is_shared_and_so_refuses_assignment():
    move = GoGame(size=3).position.parse_move("A3")
    with pytest.raises(AttributeError):
        move.target = "2|2"
    assert pickle.loads(pickle.dumps(move)) is move
    assert GoGame(size=3).play("A3").move.target == "0|0"


def test_piece_at():
    position = played("A1 C3", size=3).position
    found = [position.piece_at(point) for point in ("A1", "0|2", "B2")]
    assert found == [Item("stone", "black"), Item("stone", "white"), None]
    with pytest.raises(CoordError):
        position.piece_at("D4")


def test_perft_counts_stones_passes_and_the_scoring_phase():
    # Each of four stones leaves three points and a pass, and a pass leaves four and a pass.
    assert plyboard.perft(GoGame(size=2).position, 2) == 4 * 4 + 5
    # Either player may accept or resume, and resuming offers four points and a pass.
    assert plyboard.perft(played("pass pass", size=2).position, 2) == 2 + 5
