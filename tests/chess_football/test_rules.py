"""The rules, one at a time, and whole games beside the original engine."""

import pytest

import plyboard
from plyboard import Board, CoordError, IllegalMoveError, Item, OptionError, ParseError
from plyboard.chess_football import (
    FILES,
    RANKS,
    ChessFootballGame,
    ChessFootballMove,
    ChessFootballPosition,
    area,
    area_owner,
    from_square,
    path,
    to_square,
)
from plyboard.testing import check_game
from tests.chess_football.pitches import pitch, play
from tests.chess_football.traces import TRACES, new_game

START = "9/r3k3r/3b1b3/9/2n3n2/4q4/4Q4/2N3N2/9/3B1B3/R3K3R/9 w E6 5 - - - 0:0 1"


def ball(game):
    return to_square(game.position.ball), game.position.holder


@pytest.mark.parametrize("trace", TRACES, ids=lambda trace: trace["id"])
def test_traces(trace):
    game = new_game(trace)
    for action, moves, passes, event, _ in trace["steps"]:
        if action != "kickoff":
            kinds = [move.kind for move in game.legal_moves()]
            assert kinds == ["move"] * moves + ["pass"] * passes + ["end"]
            did = game.play(action).details
            assert did.kind + "+release" * did.release + "+offside" * did.offside == event
    assert (game.status().winner, list(game.status().scores)) == (trace["winner"], trace["score"])


@pytest.mark.parametrize("options", [{}, {"action_points": 1, "offside": True, "setup": "swapped"}])
def test_contract(options):
    check_game("chess_football", games=1, plies=40, **options)


def test_exactly_the_listed_moves_are_legal_and_text_round_trips():
    game, squares = new_game(TRACES[1]), list(Board(12, 9))
    for number, (action, *_) in enumerate(TRACES[1]["steps"][:60]):
        position = game.position
        assert ChessFootballPosition.from_text(position.to_text(), offside=True) == position
        if number % 10 == 0:
            origins = {position.ball, *game.board.find_coords()}
            tried = [
                ChessFootballMove(k, a, b)
                for k in ("move", "pass")
                for a in origins
                for b in squares
            ]
            legal = {move for move in tried if position.why_illegal(move) is None}
            assert legal == set(position.legal_moves()[:-1])
        if action != "kickoff":
            game.play(action)


def test_set_ups_and_kick_off():
    assert ChessFootballGame().position.to_text() == START
    game = ChessFootballGame(setup="swapped", kickoff="black")
    assert [game.board[from_square(at)].name for at in ("F3", "G5", "F10", "G8")] == [
        "knight",
        "bishop",
    ] * 2
    assert (game.turn, ball(game)) == ("black", ("E7", Item("queen", "black")))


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


@pytest.mark.parametrize(
    ("pieces", "at", "moves", "reason"),
    [
        ("RA5", "A5", "B5-B6", "no-piece"),
        ("RA5 rB5", "A5", "B5-B6", "not-your-piece"),
        ("RA5 RB5", "A5", "B5>B6", "no-ball"),
        ("RA5", "A5", "A5-A6 A6-A7", "already-moved"),
        ("RA5", "A5", "A5>B6", "wrong-movement"),
        ("RA5", "A5", "A5-A5", "wrong-movement"),
        ("RA5 NA6", "A5", "A5-A7", "blocked"),
        ("RA5", "A5", "E2-E3", "king-outside-area"),
        ("RA1", "A1", "A1-C1", "own-area"),
        ("RA5 nA6", "A5", "A5-A6", "occupied"),
        ("RA11", "E11", "A11-E11", "tackles-king"),
        ("NB7 nA9 nA8 nA10 nB9", "A9", "B7-A9", "no-room"),
        ("RA5", "A5", "A5-A13", "unreadable"),
        ("RA5", "A5", "A５-A6", "unreadable"),
    ],
)
def test_refusals(pieces, at, moves, reason):
    game = pitch(pieces, at)
    *first, last = moves.split()
    for move in first:
        game.play(move)
    with pytest.raises(IllegalMoveError) as caught:
        game.play(last)
    assert (caught.value.reason, len(game.history)) == (reason, len(first))


def test_spellings():
    for given in (
        "c5-d7",
        " C5 D7 ",
        "C5D7",
        "C5xD7",
        "7|2-5|3",
        ("C5", "D7"),
        {"from": "7|2", "to": "5|3"},
    ):
        assert str(ChessFootballGame().play(given).move) == "C5-D7"
    game = ChessFootballGame()
    assert game.why_illegal(("E6", "E5")).reason == "ambiguous"
    assert game.why_illegal(("C5", "C6")).reason == "wrong-movement"
    assert [str(move) for move in game.next_coords(["E6", "E5"]).moves] == ["E6-E5", "E6>E5"]


def test_targets_ignore_the_turn_and_the_ball():
    position = ChessFootballGame().position
    assert from_square("E6") in position.move_targets("E7")
    assert set(map(to_square, position.move_targets("E11"))) == {"D11", "F11", "D12", "E12", "F12"}
    assert len(position.pass_targets("E11")) == 8
    with pytest.raises(CoordError, match="no piece on A1"):
        position.move_targets("A1")


def test_geometry():
    assert (FILES[3] + RANKS[7], to_square("7|3")) == ("D5", "D5")
    assert set(map(to_square, area("black"))) == {f + r for f in "CDEFG" for r in ("11", "12")}
    assert [area_owner(at) for at in ("C1", "B1", "G12")] == ["white", None, "black"]
    assert [to_square(at) for at in path("A1", "A3")] == ["A2", "A3"]
    assert path("A1", "B3") == path("A1", "A1") == []


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("9/r", "r", "11 ranks"),
        ("4q4", "4p4", "rank 7"),
        ("4q4", "4k4", "2 kings"),
        ("R3K3R", "RK6R", "outside its area"),
        (" w ", " x ", "turn"),
        ("E6", "E6*", "loose under"),
        (" 5 ", " 6 ", "action points"),
        ("5 -", "5 E7", "marked as moved"),
        ("0:0", "3:3", "cannot stand"),
        ("0:0", "٠:0", "score"),
        (" 1", " 1 1", "10 fields"),
        (" 1", " 1" * 1000, "limit"),
    ],
)
def test_bad_text(old, new, complaint):
    with pytest.raises(ParseError, match=complaint):
        ChessFootballGame(start=START.replace(old, new))


@pytest.mark.parametrize(
    "options",
    [
        {"action_points": 6},
        {"goals": 0},
        {"offside": 1},
        {"setup": []},
        {"kickoff": "red"},
        {"start": 3},
    ],
)
def test_bad_options(options):
    with pytest.raises(OptionError, match=next(iter(options))):
        ChessFootballGame(**options)
