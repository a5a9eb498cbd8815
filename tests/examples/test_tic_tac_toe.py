import runpy

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard.apps.cli import main
from plyboard.testing import check_game
from tests.examples.listings import ROOT, listed_statements, statements

FILE = ROOT / "examples" / "tic_tac_toe.py"


def test_it_keeps_the_contract():
    check_game(TicTacToeGame, games=2)


def test_a_game_stops_at_three_in_a_row():
    # Of the 15,120 orders of five moves, 1,440 win for x. The others leave o four squares.
    assert plyboard.perft(TicTacToeGame().position, 6) == (15_120 - 1_440) * 4


def test_the_file_plays_a_game_to_its_end(capsys):
    runpy.run_path(str(FILE), run_name="__main__")
    assert capsys.readouterr().out.endswith("draw (full-board)\n\n")


def test_the_command_line_takes_the_file(registry, capsys):
    assert main(["perft", str(FILE), "2"]) == 0
    assert "72" in capsys.readouterr().out.split()


def test_it_has_at_most_forty_lines():
    assert len([line for line in FILE.read_text("utf-8").splitlines() if line]) <= 40


def test_the_manual_lists_the_same_code():
    _docstring, *code, _main_block = statements(FILE.read_text("utf-8"))
    assert listed_statements("docs/own-game.md") == code
