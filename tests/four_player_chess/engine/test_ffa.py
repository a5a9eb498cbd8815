"""Free-for-all: points, mate at once, and walking kings."""

import pytest

import plyboard
from tests.four_player_chess.helpers import (
    CORNERED,
    LADDER,
    alive,
    play,
    points,
)
from tests.moves import refusal, texts


@pytest.mark.parametrize(("letter", "worth"), [*zip("PDNBRQ", (1, 1, 3, 5, 5, 9), strict=True)])
def test_the_points_of_a_capture(letter, worth):
    assert play("ffa", f"rRe4 y{letter}e9").play("Rxe9").details.points == worth


def test_in_free_for_all_mate_is_at_once_and_the_dead_stay_for_nothing():
    game = play("ffa", "bPb10 gRb4 gRe5", "Ra5", turn="green")
    assert (alive(game), points(game)) == ("ryg", (0, 0, 0, 20))
    assert game.piece_at("a7") == plyboard.Item("king", "blue", data="dead")
    game.play("Kh2"), game.play("Kg13")
    assert refusal(game, "Ra8").reason == "blocked"
    assert game.play("Rxa7").details.points == 0


@pytest.mark.parametrize(
    ("pieces", "move", "scoring", "bonus"),
    [
        ("rRe4", "Re7", None, 0),
        ("rRg4", "Rg7", None, 1),
        ("rRg4", "Rg7", "help-pages", 5),
        ("rQg4", "Qg7", "help-pages", 1),
        ("rRg4 gKn7", "Rg7", None, 5),
        ("rRg4 gKn7", "Rg7", {"triple_check_without_queen": 20}, 20),
        ("rRe4 rRg5", "Re7", None, 0),
    ],
)
def test_newly_checking_several_kings(pieces, move, scoring, bonus):
    game = play("ffa", pieces, move, scoring=scoring)
    assert points(game)[0] == bonus
    assert plyboard.load(game.to_json()).position == game.position


def test_a_walking_king_takes_its_turns_and_is_worth_twenty():
    game = play("ffa", LADDER)
    game.resign("blue")
    assert (game.piece_at("b10").data, game.position.is_walking("blue")) == ("dead", True)
    assert points(play("ffa", moves="Ra5", start=game.position)) == (20, 0, 0, 0)
    game.play("Kh2")
    assert (game.turn, texts(game.legal_moves())) == ("blue", ["a7a6", "a7a8"])


@pytest.mark.parametrize(("scoring", "share"), [(None, 7), ("help-pages", 10)])
def test_the_living_share_a_stalemated_walking_king(scoring, share):
    game = play("ffa", CORNERED, scoring=scoring)
    game.resign("blue")
    game.play("Qc5")
    assert points(game) == (share, 0, share, share)


def test_resigning_in_check_pays_the_checker_once_and_the_last_player_gets_the_other_kings():
    game = play("ffa", "rRe4 gPm5", "Re7")
    game.resign("blue")
    assert (points(game), game.turn) == ((20, 0, 0, 0), "yellow")
    game.resign("red"), game.resign("yellow", reason="timeout")
    assert game.status() == plyboard.Status("won", ("green",), "points", (20, 0, 0, 40))


def test_a_position_with_nobody_left_is_over():
    start = play("ffa", "").fen().replace("-0-x", "-0-{'resigned':(true,true,true,true)}-x")
    assert refusal(play("ffa", start=start), "Kh2").reason == "game-over"


def test_of_two_left_with_bare_kings_the_last_to_move_gets_the_walking_king():
    game = play("ffa", "gK- bRh2")
    game.resign("yellow")
    game.play("Kxh2")
    assert game.status().scores == (5 + 10 + 20, 10, 0, 0)
