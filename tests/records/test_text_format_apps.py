"""A user's file format by way of an entry point, the command line and the browser's server."""

import os
import subprocess
import sys

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard.apps.web.lobby import Lobby
from tests.records.own_formats import Scoresheet

SHEET = "X: Ada\nMoves: 1|1 0|0\n\n"
RULES = """
import plyboard
from examples import tic_tac_toe
from tests.records.own_formats import Scoresheet

@plyboard.register
class Noughts(tic_tac_toe.TicTacToeGame):
    pass

plyboard.register(Noughts, formats=[Scoresheet()])
"""


@pytest.fixture
def python(tmp_path, request):
    """Runs a new interpreter in a folder that has the game's code and one of its files."""
    (tmp_path / "noughts.py").write_text(RULES)
    (tmp_path / "a.ttt").write_text(SHEET)
    paths = [str(request.config.rootpath), *filter(None, [os.environ.get("PYTHONPATH")])]

    def run(*arguments):
        return subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
            input="",
            capture_output=True,
            text=True,
        )

    return run


def install(folder, *entry_points):
    (info := folder / "noughts-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: noughts\nVersion: 1\n")
    (info / "entry_points.txt").write_text("\n".join(["[plyboard.games]", *entry_points]))


@pytest.mark.parametrize(
    ("first_use", "printed"),
    [
        ("plyboard.games()['tic_tac_toe'].formats", "('scoresheet',)"),
        ("next(plyboard.read('a.ttt')).tags", "{'X': 'Ada'}"),
        ("next(plyboard.read(io.StringIO('Moves:'), format='scoresheet')).format", "scoresheet"),
        ("plyboard.Record.from_game(plyboard.new('tic_tac_toe')).format", "scoresheet"),
    ],
)
def test_an_installed_game_brings_its_formats(python, tmp_path, first_use, printed):
    install(tmp_path, "tic_tac_toe = noughts:Noughts")
    done = python("-c", f"import io, plyboard; print({first_use})")
    assert (done.stdout, done.stderr) == (printed + "\n", "")


def test_a_broken_package_is_a_warning_and_only_where_formats_are_looked_for(python, tmp_path):
    install(tmp_path, "broken = no_such_module:Game", "tic_tac_toe = noughts:Noughts")
    (tmp_path / "a.pgn").write_text("1. e4 *")
    code = "import sys, plyboard; print(next(plyboard.read(sys.argv[1])).format)"
    ours, theirs = python("-c", code, "a.pgn"), python("-c", code, "a.ttt")
    assert (ours.stdout, ours.stderr, theirs.stdout) == ("pgn\n", "", "scoresheet\n")
    assert "the game broken cannot be imported" in theirs.stderr


def test_registering_imports_no_records(python):
    done = python("-c", "import sys, noughts; print('plyboard.records' in sys.modules)")
    assert done.stdout == "False\n"


def test_the_command_line_names_a_bad_game(python, tmp_path):
    (tmp_path / "b.ttt").write_text(f"{SHEET}Moves: 9|9\n\n{SHEET}")
    done = python("-m", "plyboard", "check", "b.ttt", "--rules", "noughts.py")
    assert done.stdout == "3 games, 1 bad\n"
    assert done.stderr.startswith("b.ttt:4: game 2: ")


def test_the_command_line_converts_from_the_format(python, tmp_path):
    python("-m", "plyboard", "convert", "a.ttt", "a.json", "--rules", "noughts.py")
    save = (tmp_path / "a.json").read_text()
    assert [ply.text for ply in TicTacToeGame.from_json(save).history] == ["1|1", "0|0"]


def test_the_command_line_converts_to_the_format(python, tmp_path):
    done = python("-m", "plyboard", "convert", "a.ttt", "b.ttt", "--rules", "noughts.py")
    assert done.stderr == ""
    assert (tmp_path / "b.ttt").read_text() == SHEET


def test_terminal_play_saves_in_the_format(python, tmp_path):
    seats = ["--players", "random", "random", "--max-plies", "3"]
    python("-m", "plyboard", "play", "noughts.py", "--save", "b.ttt", *seats)
    label, *moves = (tmp_path / "b.ttt").read_text().split()
    assert (label, len(moves)) == ("Moves:", 3)


def test_the_browser_opens_and_downloads_the_format(registry):
    plyboard.register(TicTacToeGame, formats=[Scoresheet()])
    lobby = Lobby()
    table = lobby.open(SHEET.encode(), "upload.ttt")
    assert lobby.about(table)["formats"] == ["json", "scoresheet"]
    download = lobby.export(table | {"format": "scoresheet"})
    assert download == {"name": "tic_tac_toe.ttt", "text": SHEET}
