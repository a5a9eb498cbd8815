"""How moves are spelled, and why they are refused."""

import pytest

from plyboard.go import GoGame
from tests.go.helpers import KO, played


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        *[(move, "off-board") for move in ("F1", "A6", "A0", "5|0", "-1|0", ("9|9",))],
        *[(move, "occupied") for move in ("C3", "c4", "2|2", {"to": "C3"}, "W[cc]")],
        *[(move, "unreadable") for move in ("I3", "A١", "", None, 7, ("A1", "A2"), {"to": []})],
        ("B[aa]", "out-of-turn"),
        ("accept", "not-scoring"),
        (GoGame(size=9).legal_moves()[0], "off-board"),
    ],
)
def test_refusals(move, reason):
    assert played(KO, size=5).why_illegal(move).reason == reason


@pytest.mark.parametrize("move", ["Q16", " q16 ", "3|15", ("3|15",), {"to": "Q16"}, "B[pd]"])
def test_spellings(move):
    assert GoGame().play(move).move.target == "3|15"
