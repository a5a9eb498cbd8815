import io
import itertools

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
    assert output.getvalue().endswith(" score mate 1 pv a1a8\nbestmove a1a8\n")


def test_python_chess_reads_several_lines(ours):
    board = chess.Board("4k3/8/8/3q1r2/4P3/8/8/K7 w - - 0 1")  # The pawn may take either piece.
    infos = ours.analyse(board, chess.engine.Limit(depth=3), multipv=3)
    assert [info["multipv"] for info in infos] == [1, 2, 3]
    assert [info["pv"][0].uci() for info in infos[:2]] == ["e4d5", "e4f5"]
    assert [info["depth"] for info in infos] == [3, 3, 3]
    scores = [info["score"].white() for info in infos]
    assert scores == sorted(scores, reverse=True)
    for info in infos:
        assert board.variation_san(info["pv"])  # This refuses an illegal move.


def test_mates_are_scored_for_either_side_and_a_lone_move_too(ours):
    limit = chess.engine.Limit(depth=4)
    assert ours.analyse(chess.Board(MATE_IN_ONE), limit)["score"].relative == chess.engine.Mate(1)
    cornered = chess.Board("k7/8/1K6/8/8/8/8/7R b - - 0 1")
    assert ours.analyse(cornered, limit)["score"].relative == chess.engine.Mate(-1)


def test_an_endless_analysis_reports_as_it_goes(ours):
    with ours.analysis(chess.Board(), multipv=2) as analysis:
        seen = [(info["depth"], info["multipv"]) for info in itertools.islice(analysis, 6)]
    assert seen == [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (3, 2)]


@pytest.mark.parametrize("value", ["0", "257", "many", ""])
def test_a_bad_number_of_lines_is_reported_and_changes_nothing(value):
    output = io.StringIO()
    UciServer("strong", output).run([f"setoption name MultiPV value {value}", "go depth 1"])
    complaint, info, answer = output.getvalue().splitlines()
    assert complaint.startswith("info string")
    assert " multipv 1 " in info
    assert answer.startswith("bestmove")
