import shlex
import sys
import time

import chess
import chess.engine
import pytest

import plyboard
from plyboard import Engine, EngineError, OptionError
from tests.seeded import PLYBOARD

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"
FAKE = """
import os, subprocess, sys, time
child = subprocess.Popen(["sleep", "600"], stdout=subprocess.DEVNULL)
open(sys.argv[1], "w").write(f"{os.getpid()} {child.pid}")
for line in sys.stdin:
    if line.startswith("go"):
        exec(sys.argv[2])
    print({"uci": "uciok", "isready": "readyok"}.get(line.strip(), ""), flush=True)
"""


@pytest.fixture(scope="module")
def ours():
    with chess.engine.SimpleEngine.popen_uci([*PLYBOARD, "engine", "chess"], timeout=60) as engine:
        yield engine


@pytest.mark.parametrize(
    "limit",
    [
        {"time": 60},
        {"depth": 2},
        {"nodes": 500},
        {"mate": 1},
        {"white_clock": 2000, "black_clock": 0},
    ],
)
def test_python_chess_gets_a_move_under_every_limit(ours, limit):
    assert ours.play(chess.Board(MATE_IN_ONE), chess.engine.Limit(**limit)).move.uci() == "a1a8"


def test_chess960_searchmoves_and_stop(ours):
    board = chess.Board("4k3/8/8/8/8/8/8/1K4R1 w G - 0 1", chess960=True)
    castle = board.parse_san("O-O")
    assert ours.play(board, chess.engine.Limit(depth=1), root_moves=[castle]).move == castle
    board = chess.Board()
    board.push_san("e4")
    with ours.analysis(board) as analysis:
        analysis.stop()
        assert analysis.wait().move in board.legal_moves


@pytest.mark.parametrize("variant", ["standard", "chess960"])
def test_stockfish_is_a_player(program, variant):
    spec, terms = f"uci:{program('stockfish')}", {"options": {"variant": variant}, "workers": 1}
    # How well it plays in so little time depends on the machine's load; that it plays does not.
    result = plyboard.match("chess", spec, "random", games=2, seconds=0.01, **terms)
    assert [each.fault for each in result.games] == [None] * 2
    assert all(plyboard.load(each.save).status().is_over for each in result.games)
    with Engine(spec, seconds=0.1) as engine:
        assert str(engine(plyboard.new("chess", variant=variant, start=MATE_IN_ONE))) == "a1a8"


def is_running(pid):
    try:
        with open(f"/proc/{pid}/stat") as stat:  # noqa: PTH123
            return stat.read().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ("time.sleep(600)", "did not answer"),
        ("while True: print('info')", "did not answer"),
        ("os._exit(1)", "ended"),
        ("print('bestmove e2e5')", "answered 'e2e5'"),
        ("print('bestmove')", "answered ''"),
    ],
)
def test_a_broken_engine_gives_an_error_and_leaves_no_process(tmp_path, fault, complaint):
    command = shlex.join([sys.executable, "-c", FAKE, str(tmp_path / "pids"), fault])
    with pytest.raises(EngineError, match=complaint):
        Engine(f"uci:{command}", seconds=0, patience=3)(plyboard.new("chess"))
    pids = (tmp_path / "pids").read_text().split()
    for _ in range(500):  # A signal takes a moment to arrive.
        if any(map(is_running, pids)):
            time.sleep(0.01)
    assert not any(map(is_running, pids))


@pytest.mark.parametrize("spec", ["stockfish", "uci:", "uci:no-such-program", "uci:'", "xboard:sh"])
def test_bad_engines_are_refused_at_once(spec):
    with pytest.raises(OptionError):
        Engine(spec)
