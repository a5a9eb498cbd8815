"""A position as text."""

import pytest

from plyboard import ParseError
from plyboard.chess_football import (
    ChessFootballGame,
    ChessFootballPosition,
)
from tests.chess_football.helpers import START


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("9/r", "r", "11 ranks"),
        ("4q4", "4p4", "rank 7"),
        ("4q4", "4k4", "2 kings"),
        ("R3K3R", "RK6R", "outside its area"),
        (" w ", " x ", "turn"),
        ("E6", "E6*", "loose under"),
        (" 5 ", " 6 ", "action points"),
        ("5 -", "5 E7", "marked as moved"),
        ("0:0", "3:3", "cannot stand"),
        ("0:0", "٠:0", "score"),
        (" 1", " 1 1", "10 fields"),
        (" 1", " 1" * 1000, "limit"),
    ],
)
def test_bad_text(old, new, complaint):
    with pytest.raises(ParseError, match=complaint):
        ChessFootballGame(start=START.replace(old, new))


@pytest.mark.parametrize("empty_rank", ["45", "4.4", "........."])
def test_a_gap_may_be_written_in_parts(empty_rank):
    text = START.replace("9", empty_rank, 1)
    assert ChessFootballPosition.from_text(text).to_text() == START
