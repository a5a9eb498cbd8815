"""Endings, options and details."""

import pickle
import random

import pytest

import plyboard
from plyboard import Action, OptionError
from plyboard.checkers import CheckersDetails, CheckersGame
from tests.checkers.helpers import VARIANTS, at, played, position


def wander(start, variant, **rules):
    """Let the kings move, with no capture ever due, and tell when and why the game ends."""
    game, rng = (
        played("", start, variant, draw_rules={"repetition": False, **rules}),
        random.Random(1),
    )
    while not game.status().is_over and len(game.history) < 130:
        moves = [m for m in game.legal_moves() if game.piece_at(m.origin).name == "king"]
        rng.shuffle(moves)
        game.play(next(move for move in moves if is_calm(game.position.after(move))))
    return len(game.history), game.status().reason


def is_calm(now):
    return not (now.attack_squares("white") or now.attack_squares("black"))


@pytest.mark.parametrize(
    ("variant", "start", "rules", "ending"),
    [
        ("international", "W:WK47,K48:BK3,K4", {}, (50, "king-moves")),
        ("russian", "W:WKc1,Ke1:BKb8", {}, (30, "king-moves")),
        ("brazilian", "W:WKc1,Ke1:BKb8", {"king_moves": 7}, (7, "king-moves")),
        ("turkish", "W:WKa1,Kb1:BKh8", {}, (130, None)),
        ("international", "W:WK47,36,45:BK3", {}, (32, "lone-king")),
        ("international", "B:WK47,36:BK3", {}, (10, "lone-king")),
        ("international", "W:WK47:BK3", {}, (10, "lone-king")),
        ("international", "W:WK47,36,45,50:BK3", {}, (50, "king-moves")),
        ("international", "W:WK47:BK3", {"lone_king": False}, (50, "king-moves")),
        ("russian", "W:WKc1,a3:BKb8", {"endgame_limits": True}, (10, "endgame-limit")),
        (
            "russian",
            "W:WKc1,Ke1,Kg1,a3:BKd8",
            {"endgame_limits": True, "king_moves": False},
            (30, "endgame-limit"),
        ),
        (
            "russian",
            "W:WKc1,a3:BKd8,h6",
            {"endgame_limits": True, "king_moves": False},
            (60, "endgame-limit"),
        ),
        (
            "russian",
            "W:WKc1,a1,a3:BKd8,h6,h8",
            {"endgame_limits": True, "king_moves": False},
            (120, "endgame-limit"),
        ),
    ],
)
def test_draws_for_want_of_progress(variant, start, rules, ending):
    assert wander(start, variant, **rules) == ending


def test_american_kings_have_forty_moves_each():
    moves, rules = "29-25 4-8 25-29 8-4 " * 20, {"repetition": False}
    assert played(moves, "W:WK29:BK4", "american", draw_rules=rules).status().reason == "king-moves"


def test_a_lone_king_that_holds_the_long_diagonal():
    rules = {"endgame_limits": True, "repetition": False}
    held = "e1-f2 h8-g7 f2-e1 g7-h8 " * 2 + "e1-f2 h8-g7"
    assert (
        played(held, "W:WKe1,a3,h2:BKh8", "russian", draw_rules=rules).status().reason
        == "endgame-limit"
    )
    left = held.replace("g7-h8 e1-f2 h8-g7 f2", "g7-f8 e1-f2 f8-g7 f2")
    assert not played(left, "W:WKe1,a3,h2:BKh8", "russian", draw_rules=rules).status().is_over


def test_a_man_restarts_the_count_of_king_moves_and_undo_brings_it_back():
    game = played("47-41 3-9 41-46", "W:WK47,45:BK3,6", draw_rules={"king_moves": 4})
    for _ in range(2):
        game.play("9-3")
        assert (game.status().reason, game.legal_moves()) == ("king-moves", ())
        game.undo()
        for move in ("6-11", "46-41", "9-3", "41-47"):
            game.play(move)
            assert not game.status().is_over
        for _ in range(4):
            game.undo()


def test_the_count_of_king_moves_belongs_to_one_game():
    first = played("47-41 3-9 41-46", "W:WK47,45:BK3,6", draw_rules={"king_moves": 4})
    for twin in (first.copy(), pickle.loads(pickle.dumps(first))):
        twin.play("9-3")
        assert twin.status().reason == "king-moves"
    second = played("9-3 46-41 3-8", first.position, draw_rules={"king_moves": 4})
    assert not second.status().is_over
    second.play("41-47")
    assert second.status().reason == "king-moves"


def test_a_set_up_restarts_the_count_of_king_moves():
    game = played("47-41 3-9 41-46", "W:WK47,45:BK3,6", draw_rules={"king_moves": 4})
    game.act(Action("set-up", args=("B:WK46,45:BK4,6",)))
    for move in ("4-9", "46-41", "9-3"):
        game.play(move)
    assert not game.status().is_over
    game.play("41-47")
    assert game.status().reason == "king-moves"


def test_turkish_men_that_step_aside_are_no_kings():
    moves = "a1-b1 h7-g7 b1-a1 g7-h7"
    assert (
        not played(moves, "W:WKa1,c2:BKf8,h7", "turkish", draw_rules={"king_moves": 4})
        .status()
        .is_over
    )


@pytest.mark.parametrize(
    ("variant", "start", "cycle"),
    [
        ("international", "W:WK47,45:BK3,6", "47-41 3-9 41-47 9-3 "),
        ("turkish", "W:Wa2,a4:Bh5,h7", "a4-b4 h5-g5 b4-a4 g5-h5 "),
    ],
)
def test_repetition(variant, start, cycle):
    game = played(cycle * 2, start, variant)
    assert game.status().reason == "repetition"
    game.undo()
    assert not game.status().is_over
    assert played(cycle, start, variant, draw_rules={"repetition": 2}).status().is_over
    assert not played(cycle * 3, start, variant, draw_rules=False).status().is_over


def test_the_order_of_the_endings():
    assert played("", "W:Wd4:Bd5", "turkish").status().reason == "one-piece-each"
    assert played("d4xd6", "W:Wd4:Bd5", "turkish", draw_rules=False).status().winner == "white"
    blocked = "B:W50:B45"
    assert played("", blocked).status() == plyboard.Status("won", ("white",), "no-moves")
    assert played("", blocked, draw_rules={"one_piece_each": True}).status().state == "draw"
    assert played("44-50", "W:WK44:B45", draw_rules={"king_moves": 1}).status().winner == "white"


def test_who_starts_and_with_how_many():
    starts = {
        name: (played(variant=name).turn, len(played(variant=name).position.pieces("white")))
        for name in VARIANTS
    }
    assert starts == {
        "international": ("white", 20),
        "turkish": ("white", 16),
        "american": ("black", 12),
        "russian": ("white", 12),
        "brazilian": ("white", 12),
        "canadian": ("white", 30),
    }
    assert played(size=12).position.to_board().count_items() == 60


@pytest.mark.parametrize(
    "options",
    [
        {"variant": "frisian"},
        {"variant": ["russian"]},
        {"size": 9},
        {"size": 10**9},
        {"size": 8.0},
        {"start": 5},
        {"start": position("W:W31:B1"), "variant": "russian"},
        {"start": position("W:W31:B1"), "size": 8},
        {"draw_rules": {"kingMoves": 3}},
        {"draw_rules": {"lone_king": 3}},
    ],
)
def test_bad_options(options):
    with pytest.raises(OptionError):
        CheckersGame(**options)


def test_details_and_captures():
    game = played("23x12x3", "W:W23:B18,K8,45")
    path, captured = (at(12), at(3)), (at(18), at(8))
    assert game.last_ply.details == CheckersDetails(
        at(23), at(3), path, "white", "man", captured, ("man", "king"), True
    )
    assert game.captures == {"white": ("man", "king"), "black": ()}


def test_the_moves_of_one_square_respect_the_longest_capture():
    game = played("", "W:W32,45:B28,19,40")
    assert ([str(move) for move in game.legal_moves("32")], game.legal_moves(at(45))) == (
        ["32x23x14"],
        [],
    )
    assert game.view()["state"]["must_capture"]


def test_set_ups_are_limited():
    game = played()
    for _ in range(20):
        game.act(Action("set-up", args=("B:W31:B1",)))
    assert plyboard.load(game.to_json()).fen() == "B:W31:B1"
    with pytest.raises(plyboard.IllegalMoveError, match="at most 20"):
        game.act(Action("set-up", args=("B:W31:B1",)))
