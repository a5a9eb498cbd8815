import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.apps.cli.helpers import COMMAND

OWN_GAME = "from examples.tic_tac_toe import TicTacToeGame\n"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", 2),
        ("perft chess", 2),
        ("perft chss 1", 2),
        ("perft chess 1 -o size", 2),
        ("perft chess 1 -o start=8/8", 1),
        ("play chess --players human", 2),
        ("play chess --players human genius", 2),
        ("play chess --save games.pgn", 2),
        ("play --resume games.pgn --save games.pgn", 2),
        ("play go --save go.pgn", 2),
        ("play chess --save no/game.json", 1),
        ("match backgammon easy easy -o seed=1", 2),
        ("play missing.py", 1),
        ("show games.pgn --game 9", 2),
        ("show games.pgn --ply 9", 2),
        ("show games.pgn --game 3", 1),
        ("convert games.pgn out.doc", 2),
    ],
)
def test_errors_are_one_line(run, line, expected):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (expected, "", 1)


def test_the_version_and_pythons_spelling_of_a_switch(run):
    assert run("--version")[:2] == (0, f"plyboard {version('plyboard')}\n")
    assert run("perft chess 1 -o draw_rules=False")[:2] == (0, "20\n")


def test_a_file_of_a_package_points_to_the_folder(run, request):
    status, _, err = run(f"perft {request.config.rootpath}/examples/sokoban/game.py 1")
    assert (status, "name its folder" in err) == (2, True)


def test_a_missing_extra_gives_a_hint(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    assert run("mcp") == (
        2,
        "",
        "plyboard: this needs the mcp extra: in plyboard's folder, run pip install '.[mcp]'\n",
    )


def test_a_users_own_game(tmp_path, request):
    (tmp_path / "mine.py").write_text(OWN_GAME)
    env = os.environ | {"PYTHONPATH": str(request.config.rootpath)}
    for line in (
        "play mine.py --players strong strong --save end.json",
        "show end.json --rules mine.py",
    ):
        assert b"draw (full-board)" in subprocess.check_output(
            COMMAND + line.split(), cwd=tmp_path, env=env
        )


def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "perft", "chess", "1"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_only_where_wanted(no_color, coloured):
    terminal, device = os.openpty()
    env = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run([*COMMAND, "perft", "chess", "101"], stderr=device, env=env)
    assert (b"\x1b[" in os.read(terminal, 1000)) == coloured
    os.close(terminal)
    os.close(device)
