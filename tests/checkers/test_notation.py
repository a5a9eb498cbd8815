"""Squares, FEN, the text of moves, clicks, and the reasons for refusals."""

import pytest

from plyboard import Board, CoordError, Item, OptionError, ParseError
from plyboard.checkers import CheckersGame, CheckersPosition, from_square, to_square
from tests.checkers.helpers import VARIANTS, at, played, position, scattered
from tests.moves import refusal


@pytest.mark.parametrize(
    ("variant", "square", "coord"),
    [
        ("international", "50", "0|1"),
        ("international", "32", "3|6"),
        ("international", "1", "9|8"),
        ("american", "29", "0|7"),
        ("american", "1", "7|6"),
        ("russian", "b8", "7|6"),
        ("turkish", "h1", "0|0"),
    ],
)
def test_squares(variant, square, coord):
    assert (from_square(square, variant=variant), to_square(coord, variant=variant)) == (
        coord,
        square,
    )


@pytest.mark.parametrize(
    "square", [0, 51, "0|0", "a2", "", "٣٢", True, None, [32], 10**5000], ids=type
)
def test_what_is_no_square(square):
    with pytest.raises(CoordError, match="not a dark square"):
        from_square(square)


@pytest.mark.parametrize(
    ("variant", "text", "written"),
    [
        ("international", "W:B2,1:WK46,32,31", "W:W31,32,K46:B1,2"),
        ("international", "B:WK48-50:B4-7.", "B:WK48,K49,K50:B4,5,6,7"),
        ("international", "?:W5:B", "W:W5:B"),
        ("international", ' "w: w31, 32 ,:b01,k2:H0:F1" ', "W:W31,32:B1,K2"),
        ("international", "W:Wa1:Bj10", "W:W46:B5"),
        ("american", "?:W21:B1", "B:W21:B1"),
        ("russian", "W:W29,K32:B1", "W:Wa1,Kg1:Bb8"),
        ("turkish", "B:Wh2,b3,b2:BKb8", "B:Wb2,b3,h2:BKb8"),
    ],
)
def test_fen(variant, text, written):
    assert position(text, variant).to_text() == written


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must start with"),
        ("X:W1:B2", "must start with"),
        ("W:W31", "one list"),
        ("W:W31:W32:B1", "one list"),
        ("W:W31:B31", "two pieces on 31"),
        ("W:W51:B1", "'51' is not a dark square"),
        ("W:W31 32:B1", "not a square"),
        ("W:W40-31:B1", "backwards"),
        ("W:W3¹:B1", "not a square"),
        ("W:W" + "1," * 2000, "limit"),
    ],
    ids=lambda each: each[:20],
)
def test_bad_fen(text, cause):
    with pytest.raises(ParseError, match=cause):
        position(text)


@pytest.mark.parametrize("size", [8, 12])
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_spelling_and_every_series_of_clicks_gives_the_move(variant, size):
    for seed in range(25):
        start = scattered(variant, size, seed)
        assert CheckersPosition.from_text(start.to_text(), variant=variant, size=size) == start
        game, routes = CheckersGame(start=start, draw_rules=False), start.legal_routes()
        for move in routes[:12]:
            assert start.parse_move(start.format_move(move)) == move
            assert start.parse_move(str(move)).path == move.path
            clicks = start.coords(move)
            for depth in range(len(clicks)):
                onward = {
                    c[depth] for c in map(start.coords, routes) if c[:depth] == clicks[:depth]
                }
                assert set(game.next_coords(clicks[:depth]).coords) == onward
            assert [each.path for each in game.next_coords(clicks).moves] == [move.path]


@pytest.mark.parametrize(
    "move",
    [
        "32x14",
        "32x23x14",
        "32 x 14!",
        "32:14",
        "32-14",
        "032×14",
        "d4xh8",
        (32, 14),
        ("3|6", "5|4", "7|2"),
        {"from": "3|6", "to": "7|2"},
        {"from": 32, "path": [23, 14]},
    ],
    ids=str,
)
def test_ways_to_give_a_capture(move):
    game = played("", "W:W32:B28,19,1")
    assert (game.play(move).text, game.fen()) == ("32x14", "B:W14:B1")


def test_russian_spellings():
    assert (
        played("c3d4 B6-C5 d4хb6 а7:с5", variant="russian").movetext()
        == "1. c3-d4 b6-c5 2. d4:b6 a7:c5"
    )


def test_two_captures_with_the_same_ends():
    game = played("", "W:WK36:B14,19,22,42")
    error = refusal(game, "36x47")
    assert error.reason == "ambiguous"
    assert "36x13x24x47" in str(error)
    assert "36x9x20x47" in str(error)
    for route, end in (("36x13x24x47", "B:WK47:B14"), ("36x9x20x47", "B:WK47:B19")):
        game.play(route)
        assert (game.fen(), game.movetext()) == (end, f"1. {route}")
        game.undo()
    assert str(game.play("36x20x47").move) == "36x9x20x47"


def test_a_full_route_is_written_with_the_landing_just_behind_the_victim():
    game = played("47x33x24x13x36", "W:WK47:B14,19,29,31,42")
    assert (str(game.last_ply.move), game.last_ply.text) == ("47x33x24x13x36", "47x38x24x13x36")


@pytest.mark.parametrize(
    ("start", "move", "reason", "words"),
    [
        ("W:W32,45:B28", "45-40", "must-capture", "compulsory (32x23)"),
        ("W:W32,45:B28,19,40", "45x34", "longer-capture", "takes 2 (32x23x14)"),
        ("W:W32:B28,19", "32x23", "unfinished-capture", "may not stop on 23 (32x23x14)"),
        ("W:W32:B28,19,10", "32x14", "unfinished-capture", "32x23x14x5"),
        ("W:W32:B28,19,10", "32x23x14", "unfinished-capture", "32x23x14x5"),
        (None, "32x28", "no-capture", "nothing to capture"),
        (None, "37-32", "blocked", "piece on 32"),
        ("W:WK46,37:B1", "46-28", "blocked", "piece on 37"),
        (None, "32-23", "wrong-movement", "one square diagonally forward"),
        ("W:W32:B1", "32-37", "wrong-movement", "forward"),
        ("W:WK32:B1", "32-33", "wrong-movement", "a king moves diagonally"),
        (None, "19-23", "not-your-piece", "black's"),
        (None, "28-23", "no-piece", "on 28"),
        (None, "32-58", "unreadable", "'58' is not a dark square"),
        (None, "e4", "unreadable", "like 32-28"),
        (None, "3" * 5000, "unreadable", "too long"),
        (None, [32], "unreadable", "not a start"),
        (None, {"from": 32, "path": 28}, "unreadable", "not a move"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_refusals(start, move, reason, words):
    error = refusal(played("", start), move)
    assert error.reason == reason
    assert words in str(error)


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
