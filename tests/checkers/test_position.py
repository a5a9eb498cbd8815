"""The public position: its set-up, its checks of moves, and that it cannot change."""

import pickle

import pytest

import plyboard
from plyboard import Board, CoordError, Item, OptionError
from plyboard.checkers import CheckersGame, CheckersPosition
from plyboard.testing import check_game
from tests.checkers.helpers import VARIANTS, at, played, position
from tests.moves import refusal


def test_set_up_from_a_board():
    board = Board(8, 8, items={"0|7": Item("king", "white"), "7|6": Item("man", "black")})
    game = CheckersGame(start=CheckersPosition.from_board(board, variant="american"))
    assert (game.fen(), game.board, game.options["variant"]) == ("B:WK29:B1", board, "american")
    assert game.piece_at(29) == Item("king", "white")
    assert game.piece_at("0|0") is None
    with pytest.raises(CoordError, match="dark"):
        CheckersPosition.from_board(Board(8, 8, items={"0|0": Item("man", "white")}))
    for bad in (Board(8, 10), Board(7, 7), Board(8, 8, items={at(29, "american"): "x"}), "board"):
        with pytest.raises(OptionError):
            CheckersPosition.from_board(bad)


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_variant_keeps_the_contract(variant):
    check_game("checkers", games=1, plies=60, variant=variant)
    check_game("checkers", games=1, plies=60, variant=variant, size=6)


def test_a_move_object_is_checked_again():
    game = played("", "W:W32,45:B5,6")
    move = game.position.parse_move("32-28")
    game.play(move)
    assert refusal(game, move).reason == "no-piece"
    assert game.fen() == "B:W28,45:B5,6"
    with pytest.raises(plyboard.IllegalMoveError):
        game.position.after(move)


def test_a_move_from_elsewhere_must_fit_in_every_part():
    by_24 = position("W:WK36:B19,22,42").parse_move("36x13x24x47")
    assert position("W:WK36:B14,22,42").why_illegal(by_24)
    step = position("W:WK46:B1").parse_move("46-23")
    assert position("W:WK46:B28").why_illegal(step).reason == "must-capture"
    russian = played(variant="russian").legal_moves()[0]
    assert refusal(played(variant="brazilian"), russian).reason == "unreadable"


def test_occupied_between_and_the_crowning_row():
    start = position("W:W46,37:B28,5")
    assert start.occupied_between(46, 28) == [at(37), at(28)]
    assert start.occupied_between(46, 33) == []
    assert (start.crowning_row("white"), start.crowning_row("black")) == (9, 0)


def test_assigning_the_turn_points_to_with_turn():
    with pytest.raises(AttributeError, match=r"position\.with_turn\(player\)"):
        played().position.turn = "black"
    assert played().turn == "white"


def test_a_move_is_immutable_and_comes_through_pickle_by_its_route():
    move = position("W:WK2:B7,8,17,18").parse_move("2x13x22x11x2")
    twin = pickle.loads(pickle.dumps(move))
    assert (twin, str(twin)) == (move, "2x13x22x11x2")
    for each in (move, twin, played().legal_moves()[0]):
        with pytest.raises(AttributeError, match="immutable"):
            each.route = ()


def test_the_way_to_a_position_makes_no_difference_to_it():
    game = played("47-41 3-9 41-47 9-3", "W:WK47,45:BK3,6")
    start = game.history[0].before
    assert (game.position, hash(game.position)) == (start, hash(start))
    assert position("W:Wc3:Bb6", "russian") != position("W:Wc3:Bb6", "brazilian")
