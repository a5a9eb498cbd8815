"""`plyboard analyse` and `plyboard review`."""

import json
import os
import pty
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import plyboard
from tests.apps.cli.helpers import COMMAND
from tests.apps.helpers import FAKE, assert_ended

FOOL = "1. f3 e5 2. g4 Qh4# 0-1\n"


def test_a_new_game_or_a_place_in_a_file_is_analysed(run):
    Path("fool.pgn").write_text(FOOL)
    by_moves = run("analyse chess --after f3 e5 g4 --depth 2")
    assert by_moves == run("analyse fool.pgn --ply 3 --depth 2")
    assert by_moves[1].splitlines()[2].split() == ["1", "Qh4#", "100.0%", "wins", "in", "1"]
    assert run("analyse fool.pgn") == (
        0,
        "the game is over\n",
        "--ply N gives an earlier position\n",
    )
    _, out, _ = run("analyse go -o size=5 --level easy --lines all --json")
    assert len(json.loads(out)["candidates"]) == 26
    assert run("analyse backgammon --level easy --svg")[1].startswith("<svg")


def test_a_row_of_a_review_leads_to_its_position(run):
    game = plyboard.new("backgammon", seed=1)
    for seed in range(5):
        game.play(game.best_move("random", seed=seed))
    plyboard.write(game, "match.mat")
    for row in json.loads(run("review match.mat --level medium --json")[1])["plies"]:
        asked = f"analyse match.mat --level medium --ply {row['number'] - 1} --lines all --json"
        moves = [each["move"] for each in json.loads(run(asked)[1])["candidates"]]
        assert {row["played"]["move"], row["best"]["move"]} <= set(moves)


def test_the_other_games_of_a_file_are_pointed_to(run):
    assert "--game N" in run("review games.pgn --level easy")[2]
    assert run("review games.pgn --level easy --game 1")[2] == ""


def test_a_review_is_printed_and_written(run, program):
    Path("fool.pgn").write_text(FOOL)
    engine = f"--engine uci:{program('stockfish')} --engine-option Hash=8 --depth 6"
    status, out, _ = run(f"review fool.pgn {engine} --json --output out.pgn --graph out.svg")
    assert (status, json.loads(out)["plies"][2]["judgement"]) == (0, "blunder")
    assert next(plyboard.read("out.pgn")).main_line()[2].nags == (4,)
    assert 'data-judgement="blunder"' in Path("out.svg").read_text()


@pytest.mark.parametrize(
    ("line", "status", "complaint"),
    [
        ("analyse chess --lines 0", 2, "lines must be"),
        ("analyse chess --moves e5", 1, "e5"),
        ("analyse chess --ply 1", 2, "--after"),
        ("analyse chess --lines many", 2, "a number or all"),
        ("analyse games.pgn --ply 3", 2, "from 0 to 2"),
        ("analyse chess --json --svg", 2, "only one"),
        ("review games.pgn --graph a.jpg", 2, "as SVG"),
        ("analyse chees", 2, "unknown game"),
        ("analyse missing.pgn", 1, "missing.pgn"),
        ("analyse chess --engine-option Hash=1", 2, "needs --engine"),
        ("review bad.pgn", 1, "bad.pgn:1"),
        ("review games.pgn --game 9", 2, "--game"),
        ("review games.pgn --output games.pgn", 2, "replace the input"),
        ("review games.pgn --graph nowhere/a.svg", 2, "folder that exists"),
        ("review games.pgn --output a.sgf", 2, "written as pgn"),
        ("review save.json --output a.json", 2, "holds no annotations"),
    ],
)
def test_faults_are_named_before_any_work(run, line, status, complaint):
    Path("bad.pgn").write_text("1. e4 e4 *")
    Path("save.json").write_text(plyboard.new("chess").to_json())
    code, out, err = run(line)
    assert (code, out) == (status, "")
    assert complaint in err


def test_a_terminal_sees_progress_and_ctrl_c_ends_the_engine(tmp_path):
    (tmp_path / "long.pgn").write_text("1. Nf3 Nf6 2. Ng1 Ng8 *")
    # It answers the first question slowly enough for progress to show, and never the second.
    slow = "time.sleep(600 if 'done' in dir() else 1.1); done = print('bestmove g1f3')"
    (tmp_path / "engine.py").write_text(f"import sys\nsys.argv += ['pids', {slow!r}]\n{FAKE}")
    ours, theirs = pty.openpty()
    engine = f"uci:'{sys.executable}' engine.py"
    command = [*COMMAND, "review", "long.pgn", "--engine", engine, "--output", "out.pgn"]
    # Tests that run in the background of a shell have SIGINT ignored, and would pass that on.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, cwd=tmp_path, stderr=theirs, preexec_fn=heed_ctrl_c) as process:
        os.close(theirs)
        shown = b""
        while b"reviewed 1 of 4 moves" not in shown:
            shown += os.read(ours, 100)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    os.close(ours)
    assert not (tmp_path / "out.pgn").exists()
    assert_ended(tmp_path / "pids")
