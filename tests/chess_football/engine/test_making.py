"""The rules, one at a time."""

import pytest

import plyboard
from plyboard import Item
from plyboard.chess_football import (
    ChessFootballPosition,
    to_square,
)
from tests.chess_football.helpers import START, ball, pitch, play


def test_a_slider_takes_a_loose_ball_along_and_a_knight_must_land_on_it():
    game = pitch("RA5 NC4", "C5")
    assert not play(game, "C4-D6").picked_up
    assert play(game, "A5-H5").picked_up
    assert ball(game) == ("H5", Item("rook", "white"))


@pytest.mark.parametrize(
    ("crowd", "aside"), [("", "F6"), ("nF6", "D6"), ("nF6 nD6", "E7"), ("nF6 nD6 nE7", "E5")]
)
def test_a_tackle_displaces_in_a_fixed_order(crowd, aside):
    game = pitch(f"RE5 qE6 {crowd}", "E6")
    did = play(game, "E5-E6")
    assert (did.kind, to_square(did.displaced), did.turn_ended) == ("tackle", aside, False)
    assert game.board[did.displaced] == Item("queen", "black")
    assert ball(game) == ("E6", Item("rook", "white"))


@pytest.mark.parametrize(
    ("pieces", "move", "kind", "stop", "holder"),
    [
        ("RA5 NC5", "A5>F5", "pass", "F5", None),
        ("RA5 NC5", "A5>C5", "pass", "C5", Item("knight", "white")),
        ("RA5 NC5 bD5", "A5>F5", "interception", "D5", Item("bishop", "black")),
        ("NA5 bA6 bB6 bB5", "A5>B7", "pass", "B7", None),
    ],
)
def test_passes(pieces, move, kind, stop, holder):
    game = pitch(pieces, "A5")
    did = play(game, move)
    assert (did.kind, ball(game), did.turn_ended) == (kind, (stop, holder), kind != "pass")


def test_a_goal_is_followed_by_a_kick_off_or_ends_the_match():
    game = pitch("RE5", "E5", goals=2)
    did = play(game, "E5>E12")
    assert (did.kind, did.scorer, to_square(did.ball)) == ("goal", "white", "E11")
    assert game.position.to_text() == START.replace("w E6", "b E7").replace("0:0", "1:0")
    game = pitch("RE5", "E5", goals=1)
    play(game, "E5>E11")
    assert game.status() == plyboard.Status("won", ("white",), "goals", (1, 0))
    assert (game.position.legal_moves(), game.status().scores) == ((), (1, 0))


def test_the_keeper_block_lasts_until_a_rival_touches_the_ball():
    game = pitch("RE3 rA4", "E2")
    play(game, "E2>E3")
    assert game.why_illegal("E3>E2").reason == "keeper-blocked"
    assert game.is_legal("E3>E1")
    play(game, "E3>E4 end")
    assert game.position.state()["keeper_blocked"] == "white"
    play(game, "A4-E4")
    assert game.position.state()["keeper_blocked"] is None


def test_a_king_that_keeps_the_ball_loses_a_point_and_then_the_ball():
    game = pitch("RA5 RB5 NE3", "E2", action_points=3)
    assert not play(game, "end").release
    play(game, "end A5-A6")
    did = play(game, "B5-B6")
    assert (did.turn_ended, did.release, ball(game)) == (True, True, ("E1", None))
    assert game.position.state()["keeper_blocked"] == "white"


def test_a_king_with_no_room_drops_the_ball_at_its_feet():
    game = pitch("KC1 rB1 rB2 rC2 rD2 rD1", "C1")
    play(game, "end end end")
    assert ball(game) == ("C1", None)
    assert ChessFootballPosition.from_text(game.position.to_text()) == game.position


@pytest.mark.parametrize(("offside", "stop"), [(True, "E11"), (False, "C11")])
def test_offside(offside, stop):
    game = pitch("RC5", "C5", offside=offside)
    assert play(game, "C5-C11 end").offside == offside
    assert ball(game)[0] == stop
