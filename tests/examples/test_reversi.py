import random

import pytest

import plyboard
from examples.reversi import BLACK, WHITE, Reversi, ReversiGame
from plyboard import FrozenBoard, IllegalMoveError


def position(*rows, turn="black"):
    rows = [row.ljust(8, ".") for row in rows] + ["." * 8] * (8 - len(rows))
    discs = {"X": BLACK, "O": WHITE}
    return Reversi(turn, FrozenBoard.from_rows(rows, lambda char, _: discs.get(char)))


def test_perft():
    counts = [plyboard.perft(Reversi(), depth) for depth in range(1, 7)]
    assert counts == [4, 12, 56, 244, 1396, 8200]


def test_whole_games_agree_with_open_spiel():
    pyspiel = pytest.importorskip("pyspiel")
    rng, passes = random.Random(1), 0
    for _ in range(12):
        game, peer = ReversiGame(), pyspiel.load_game("othello").new_initial_state()
        while not peer.is_terminal():
            theirs = {peer.action_to_string(action): action for action in peer.legal_actions()}
            assert set(map(game.position.format_move, game.legal_moves())) == set(theirs)
            text = game.play(rng.choice(sorted(theirs))).text
            peer.apply_action(theirs[text])
            passes += text == "pass"
        assert game.status().is_over
        assert game.status().winner == {1: "black", 0: None, -1: "white"}[peer.returns()[0]]
    assert passes


def test_only_closed_runs_flip():
    before = position(".OOX", "OO", "X.O")
    assert sorted(before.flips("0|0", "black")) == ["0|1", "0|2", "1|0"]


def test_no_move_means_pass():
    stuck = position("OX")
    assert stuck.legal_moves() == ["pass"]
    assert stuck.after("pass").legal_moves() == ["0|2"]
    with pytest.raises(IllegalMoveError):
        ReversiGame().play("pass")


def test_the_game_ends_when_neither_can_move():
    assert position("XX.O").status() == plyboard.Status("won", ("black",), "most-discs", (2, 1))
    assert position("X.O").status().state == "draw"


def test_a_square_beside_a_corner_is_feared_only_while_the_corner_is_empty():
    assert position("", ".X").evaluate("black") < position("", "..X").evaluate("black")
    assert position("X", ".X").evaluate("black") == position("X", "..X").evaluate("black") > 0


def test_easy_beats_random():
    assert plyboard.match(ReversiGame, "easy", "random", games=6, seed=1).wins >= 5
