"""`record.status()`, `record.game(ply=)`, `node.ply`, and adding a move that is there already."""

import pytest

import plyboard
from plyboard import OptionError, ParseError, Record, Status
from tests.records.helpers import read

SHUFFLE = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8"
TEAMS = '[Variant "Teams"][RuleVariants "EnPassant"]'
MATCH = """ 1 point match

 Game 1
 Ada : 0                    Bo : 0
  1) 31: 8/5 6/5            42: 8/4 6/4
                            Wins 1 point and the match
"""


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("pgn", "1. e4 *", "playing"),
        ("pgn", "1. e4 0-1", "black won (resignation)"),
        ("pgn", "1. f3 e5 2. g4 Qh4# *", "black won (checkmate)"),
        ("pgn", "1. f3 e5 2. g4 Qh4# 0-1", "black won (checkmate)"),
        ("pgn", '[Termination "Time forfeit"] 1. e4 1-0', "white won (timeout)"),
        ("pgn", '[Termination "Time forfeit"] 1. e4 1/2-1/2', "draw (timeout)"),
        ("pgn", '[Termination "timelord won by resignation"] 1. e4 1-0', "white won (resignation)"),
        ("pgn", '[Termination "Ada won - game abandoned"] 1. e4 1-0', "white won (abandoned)"),
        ("pgn", '[Termination "Rules infraction"] 1. e4 0-1', "black won (rules-infraction)"),
        ("pgn", '[Termination "the cat"] 1. e4 0-1', "black won"),
        ("pgn", "1. f3 e5 2. g4 Qh4# 1-0", "white won"),
        ("pgn", '[Result "+:-"] +:-', "white won"),
        ("pgn", "1. e4 1/2-1/2", "draw (agreement)"),
        ("pgn", f"{SHUFFLE} 1/2-1/2", "draw (repetition)"),
        ("pgn", '[FEN "k7/8/8/8/8/8/8/KN6 w - - 0 1"] 1/2-1/2', "draw (insufficient-material)"),
        ("pgn", '[FEN "k7/8/8/8/8/8/8/KR6 w - - 100 90"] 1/2-1/2', "draw (fifty-move)"),
        ("pdn", '[GameType "20"] 1. 32-28 0-2', "black won (resignation)"),
        ("pdn", '[GameType "20"] 1. 32-28 1-1', "draw (agreement)"),
        ("pdn", '[GameType "20"][Result "0-0"] 1. 32-28 0-0', "lost (forfeit)"),
        ("pdn", '[GameType "21"] 1. 11-15 1-0', "black won (resignation)"),
        ("sgf", "(;RE[W+R];B[aa])", "white won (resignation)"),
        ("sgf", "(;RE[B+Time];B[aa])", "black won (timeout)"),
        ("sgf", "(;RE[b + 2,5];B[aa])", "black won (score)"),
        ("sgf", "(;RE[B+];B[aa])", "black won"),
        ("sgf", "(;RE[Jigo];B[aa])", "draw (score)"),
        ("sgf", "(;RE[Void];B[aa])", "playing"),
        ("pgn4", f'{TEAMS}[Result "0-1"] 1. h2-h3 0-1', "blue and green won (resignation)"),
        ("pgn4", '[Variant "FFA"][Result "A: 1 - B: 20 - C: 3 - D: 4"] 1. h2-h3 *', "blue won"),
        ("vortex", "1. R:e4 0-0-1-0", "yellow won (resignation)"),
        ("mat", MATCH, "black won (concede)"),
    ],
)
def test_the_ending_that_a_record_states(name, text, expected):
    assert str(read(text, format=name)[0].status()) == expected


def test_a_save_has_its_games_status():
    game = plyboard.new("chess")
    game.resign("white", reason="timeout")
    assert read(game.to_json())[0].status() == Status("won", ("black",), "timeout")


def test_a_game_up_to_a_ply():
    (record,) = read("1. e4 e5 (1... c5 2. Nf3) 2. Ke3 *")
    assert [record.game(ply=ply).movetext() for ply in (0, 1, 2)] == ["", "1. e4", "1. e4 e5"]
    assert [node.ply for node in reversed(list(record.root.walk()))] == [3, 2, 3, 2, 1, 0]
    with pytest.raises(ParseError, match="Ke3"):
        record.game(ply=3)
    for ply in (4, -1, "1"):
        with pytest.raises(OptionError, match="from 0 to 3"):
            record.game(ply=ply)


def test_set_ups_headings_and_results_are_no_plies():
    (go,) = read("(;SZ[9];AB[aa];W[bb];C[Hm];B[cc])")
    assert [node.ply for node in go.main_line()] == [0, 1, 1, 2]
    assert [len(go.game(ply=ply).board.items()) for ply in (0, 1, 2)] == [1, 2, 3]
    (match,) = read(MATCH)
    assert [node.ply for node in match.main_line()] == [0, 1, 2, 2]
    assert match.game(ply=1).last_ply.text == "8/5 6/5"
    assert Record.from_game(match.game(), "sugoroku").main_line()[3].ply == 2


@pytest.mark.parametrize(
    ("text", "same", "other"),
    [
        ("1. e2e4 {Best.} (1. Ke3) *", "e4", "d4"),
        ('[GameType "20"] 1. 32 - 28 {Best.} *', "32-28", "31-27"),
        ("(;SZ[9];B[tt]C[Best.])", "pass", "C3"),
    ],
)
def test_adding_a_move_that_is_there_returns_its_node(text, same, other):
    root = read(text)[0].root
    children = root.children
    assert root.add(same) is root.add(same, comment="By test.") is children[0]
    assert (root.children, children[0].comment) == (children, "Best. By test.")
    assert root.add(other) is root.add(other) is root.children[len(children)]
