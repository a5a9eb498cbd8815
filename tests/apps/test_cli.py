import io
import json
import os
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from xml.etree import ElementTree

import pytest

import plyboard
from plyboard.apps.cli import main

COMMAND = [sys.executable, "-m", "plyboard"]
MOVES = {"a": "1. e4 {x} e5", "b": "1. d4 (1. Ke3) d5", "c": "1. c5"}
GAMES = "".join(f'[Event "{name}"]\n\n{moves} *\n\n' for name, moves in MOVES.items())
OWN_GAME = "from tests.toys import TicTacToeGame\n"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("games.pgn").write_text(GAMES)

    def call(line, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return call


def test_games_and_perft(run):
    assert "chess960" in json.loads(run("games --json")[1])["chess"]["variants"]
    assert run("perft chess 3") == (0, "8902\n", "")
    counts = json.loads(run("perft chess 2 --divide --json -o variant=chess960 -o start=518")[1])
    assert (counts["total"], counts["moves"]["e2e4"]) == (400, 20)


def test_check_names_each_bad_game(run):
    status, out, err = run("check games.pgn missing.pgn")
    assert (status, out) == (1, "3 games, 3 bad\n")
    assert [line[:26] for line in err.splitlines()] == [
        "games.pgn:7: game 2: Ke3 i",
        "games.pgn:11: game 3: c5 i",
        "missing.pgn: No such file ",
    ]
    assert [bad["game"] for bad in json.loads(run("check games.pgn --json")[1])["bad"]] == [2, 3]


def test_show(run):
    assert "Event: b\nd4 d5" in run("show games.pgn --game 2")[1]
    assert json.loads(run("show games.pgn --ply 1 --json")[1])["save"]["moves"] == ["e2e4"]
    assert ElementTree.fromstring(run("show games.pgn --svg")[1]).tag.endswith("svg")
    Path("escape.pgn").write_text('[Event "\x1b[2J"] *')
    assert "\x1b" not in run("show escape.pgn")[1]


def test_convert(run):
    assert run("convert games.pgn out.pgn")[0] == 1
    assert not Path("out.pgn").exists()
    Path("one.pgn").write_text(GAMES[:28])
    status, _, err = run("convert one.pgn one.json")
    assert (status, "without tags" in err) == (0, True)
    assert run("convert one.json one.pgn.gz") == (0, "", "")
    assert next(plyboard.read("one.pgn.gz")).game().movetext() == "1. e4 e5"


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


def test_play_asks_again_and_end_of_input_loses_nothing(run):
    status, out, err = run("play chess --players human easy", "e5\ne4\nundo\nd4\nhint\n")
    assert (status, "e5 is illegal" in err, "--resume chess-1.json" in out) == (0, True, True)
    run("play --resume chess-1.json --players human human", "resign\nquit\n")
    game = plyboard.load(Path("chess-1.json").read_text())
    assert (game.history[0].text, len(game.history), game.status().winner) == ("d4", 3, "black")


@pytest.mark.parametrize("name", ["games.pgn", "ymir.json"])
def test_a_resumed_file_that_holds_more_than_its_moves_is_left_alone(run, name):
    Path("ymir.json").write_text(
        json.dumps({"start": plyboard.new("chess").fen(), "moves": ["e2e4", "e7e5"]})
    )
    before = Path(name).read_bytes()
    run(f"play --resume {name} --players human human", "Nc3\n")
    assert Path(name).read_bytes() == before
    assert plyboard.load(Path("chess-1.json").read_text()).last_ply.text == "Nc3"


def test_a_game_kept_as_a_record_goes_on_under_the_usual_rules(run):
    run("play chess --players human human --save kept.pgn", "\ufeffNf3\nNf6\nNg1\nNg8\n")
    _, out, _ = run("play --resume kept.pgn --players human human", "Nf3\nNf6\nNg1\nNg8\n")
    assert ("draw (repetition)" in out, "--resume" in out) == (True, False)
    assert len(next(plyboard.read("kept.pgn")).main_line()) == 8
    run("play backgammon -o seed=1 --players human human --save kept.mat", "13/9 24/23\n")
    _, out, _ = run("play --resume kept.mat --save kept.mat --players human human", "roll\n")
    assert out.count("black>") == 2


def test_a_record_that_ran_past_a_draw_rule_can_be_resumed(run):
    Path("long.pgn").write_text("Nf3 Nf6 Ng1 Ng8 " * 3 + "*")
    run("play --resume long.pgn --players human human", "e4\n")
    assert len(plyboard.load(Path("chess-1.json").read_text()).history) == 13


def test_dead_stones_are_marked_by_their_names(run):
    typed = "B2\nA1\npass\npass\ntoggle-dead A1\naccept\naccept\n"
    _, out, err = run("play go -o size=3 -o komi=0 --players human human --save go.json", typed)
    assert ("the like of: toggle-dead" in out, err) == (True, "")
    assert plyboard.load(Path("go.json").read_text()).status().scores == (9, 0)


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


def test_ctrl_c_saves_the_game(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*COMMAND, "play", "chess", "--players", "human", "human"]
    default_ctrl_c = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(
        command, cwd=tmp_path, text=True, preexec_fn=default_ctrl_c, **pipes
    ) as child:
        print("e4", file=child.stdin, flush=True)
        assert "black to play\n" in iter(child.stdout.readline, "")
        child.send_signal(signal.SIGINT)
        assert (child.wait(60), child.stderr.read()) == (0, "")
    assert json.loads((tmp_path / "chess-1.json").read_text())["moves"] == ["e2e4"]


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
