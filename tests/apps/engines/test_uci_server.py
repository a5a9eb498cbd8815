import io

import chess
import chess.engine
import pytest

from plyboard.apps.engines.uci_server import UciServer
from tests.apps.helpers import MATE_IN_ONE
from tests.seeded import PLYBOARD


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


def test_a_ponder_hit_lets_the_search_finish():
    output = io.StringIO()
    lines = [f"position fen {MATE_IN_ONE}", "go ponder depth 3", "ponderhit"]
    UciServer("strong", output).run(lines)
    assert output.getvalue() == "bestmove a1a8\n"
