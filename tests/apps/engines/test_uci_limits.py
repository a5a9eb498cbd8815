"""The limits of `go`, at every level."""

import io

import pytest

from plyboard.apps.engines.uci_limits import UciEffort
from plyboard.apps.engines.uci_server import UciServer
from plyboard.search import LEVELS, Effort

# Stockfish finds that each has just this one mate in two. A search that prunes passes them by.
MATES_IN_TWO = {
    "8/kn6/2K5/1p6/1PN5/B7/p7/3Q4 w - - 0 1": "d1d7",
    "1N6/7b/1P6/N2n4/3p2K1/8/3Q4/7k w - - 0 1": "g4g3",
    "6R1/2k2p2/1N3R2/PK6/8/n7/2p5/8 w - - 0 1": "b5a6",
}


def best_move(level, limits, position="startpos"):
    output = io.StringIO()
    lines = [f"setoption name Level value {level}", f"position {position}", f"go {limits}"]
    UciServer("strong", output).run(lines)
    word, move = output.getvalue().splitlines()[-1].split()
    assert word == "bestmove"
    return move


@pytest.fixture
def nodes(monkeypatch):
    """One entry for each position that a search was allowed."""
    allowed, spend = [], Effort.spend

    def spend_and_count(effort, work=1):
        spend(effort, work)
        allowed.append(work)

    monkeypatch.setattr(Effort, "spend", spend_and_count)
    return allowed


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
@pytest.mark.parametrize("others", ["", "depth 5", "movetime 600000", "wtime 9000000", "mate 9"])
def test_nodes_end_the_search_whatever_else_is_given(nodes, level, others):
    best_move(level, f"nodes 10 {others}")
    assert len(nodes) == 10


def test_nodes_end_the_search_for_a_mate_at_the_random_level_too(nodes):
    best_move("random", "mate 9 nodes 10")
    assert len(nodes) == 10


def test_many_nodes_do_not_make_a_low_level_stronger(nodes):
    best_move("easy", "nodes 5000")
    assert 20 <= len(nodes) <= 1000


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("limits", ["movetime 0", "wtime 0 depth 9", "mate 9 movetime 0"])
def test_with_no_time_there_is_a_move_and_no_search(nodes, level, limits):
    assert best_move(level, limits) != "0000"
    assert not nodes


@pytest.mark.parametrize(
    ("limits", "seconds"),
    [
        ("movetime 500 btime 60000", 0.5),
        ("movetime 5000 btime 3000 wtime 60000", 0.1),
        ("btime 1000 binc 9000", 0.5),
        ("wtime 1000", None),
    ],
)
def test_the_shorter_of_the_fixed_time_and_the_clock_holds(limits, seconds):
    assert UciEffort("strong", limits.split(), "black").seconds == seconds


@pytest.mark.parametrize("level", LEVELS)
def test_a_mate_that_is_asked_for_is_found(level):
    for fen, key in MATES_IN_TWO.items():
        assert best_move(level, "mate 2", f"fen {fen}") == key


def test_depth_bounds_the_search_for_a_mate(nodes):
    best_move("random", "mate 9 depth 1")
    assert len(nodes) == 20  # Each first move is tried once.


@pytest.mark.parametrize("level", LEVELS)
def test_searchmoves_holds_even_against_a_mate(level):
    fen, _ = next(iter(MATES_IN_TWO.items()))
    assert best_move(level, "searchmoves d1h1 d1g4 mate 1", f"fen {fen}") in ("d1h1", "d1g4")
    assert best_move(level, "nodes 5 searchmoves a2a3 h2h3") in ("a2a3", "h2h3")
