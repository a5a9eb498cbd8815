import io
import shlex
import signal
import subprocess
import sys
import time

import chess
import chess.engine
import pytest

import plyboard
from plyboard import Engine, EngineError, OptionError
from plyboard.apps.engines.uci_server import UciServer
from tests.seeded import PLYBOARD

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"
FAKE = """
import os, subprocess, sys, time
child = subprocess.Popen(["sleep", "600"], stdout=subprocess.DEVNULL)
note = lambda *pids: open(sys.argv[1], "a").write("".join(f"{pid} " for pid in pids))
note(os.getpid(), child.pid)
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
    spec, terms = f"uci:{program('stockfish')}", {"variant": variant, "workers": 1}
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


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def assert_ended(pids):
    wait_until(lambda: not any(map(is_running, pids.read_text().split())))


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ("time.sleep(600)", "did not answer"),
        ("while True: print('info')", "did not answer"),
        ("sys.exit('no network')", "status 1 after 'go movetime 1'; it last said 'no network'"),
        ("print('bestmove e2e5')", "answered 'e2e5'"),
        ("print('bestmove')", "answered ''"),
    ],
)
def test_a_broken_engine_gives_an_error_and_leaves_no_process(tmp_path, fault, complaint):
    command = shlex.join([sys.executable, "-c", FAKE, str(tmp_path / "pids"), fault])
    with pytest.raises(EngineError, match=complaint):
        Engine(f"uci:{command}", seconds=0, patience=3)(plyboard.new("chess"))
    assert_ended(tmp_path / "pids")


@pytest.mark.parametrize(
    ("workers", "stop"),
    [(1, signal.SIGTERM), (2, signal.SIGINT), (2, signal.SIGTERM), (2, signal.SIGKILL)],
)
def test_a_stopped_match_leaves_no_worker_and_no_engine(tmp_path, workers, stop):
    pids, hang = tmp_path / "pids", "note(os.getppid()); time.sleep(600)"
    engine = "uci:" + shlex.join([sys.executable, "-c", FAKE, str(pids), hang])
    command = [*PLYBOARD, "match", "chess", engine, "random", f"--workers={workers}"]
    with subprocess.Popen(
        [*command, "--seconds=600"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as match:
        wait_until(lambda: pids.exists() and len(pids.read_text().split()) == 3 * workers)
        match.send_signal(stop)
        assert match.communicate(timeout=60)[1] == b""
    assert_ended(pids)


def test_a_ponder_hit_lets_the_search_finish():
    output = io.StringIO()
    lines = [f"position fen {MATE_IN_ONE}", "go ponder depth 3", "ponderhit"]
    UciServer("strong", output).run(lines)
    assert output.getvalue() == "bestmove a1a8\n"


@pytest.mark.parametrize("spec", ["stockfish", "uci:", "uci:no-such-program", "uci:'", "xboard:sh"])
def test_bad_engines_are_refused_at_once(spec):
    with pytest.raises(OptionError):
        Engine(spec)
