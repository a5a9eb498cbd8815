"""Betza notation, as the moves that it gives a piece."""

import pytest

from plyboard.fairy_chess import Piece, Variant
from tests.fairy_chess.helpers import PLAIN, play
from tests.moves import texts


@pytest.mark.parametrize(
    ("betza", "targets"),
    [
        ("W", "c4 d3 d5 e4"),
        ("fsW", "c4 d5 e4"),
        ("vD", "d2 d6"),
        ("flF", "c5"),
        ("bFfW", "c3 d5 e3"),
        ("ffN", "c6 e6"),
        ("fN", "c6 e6"),
        ("fsN", "b5 f5"),
        ("bhN", "b3 c2 e2 f3"),
        ("fC", "c7 e7"),
        ("rZ", "g2 g6"),
        ("fHfrG", "d7 g7"),
        ("lR2", "b4 c4"),
        ("fWWfW", "d5 d6"),
        ("fmR", "d5"),
        ("fcR", "d6"),
        ("fpR", "d7"),
        ("bnAfnA", "b2 b6 f2 f6"),
        ("ibW", "d3"),
    ],
)
def test_betza(betza, targets):
    screen = "3p3" if "R" in betza or "WW" in betza else "7"
    start = f"k6/{screen}/7/3X3/7/7/6K w"
    variant = Variant(name="x", files=7, ranks=7, start=start, pieces={"X": Piece("x", betza)})
    assert [move[2:] for move in texts(play(variant).legal_moves("d4"))] == targets.split()


def test_directions_are_those_of_the_owner():
    variant = Variant(**PLAIN | {"start": "k4/5/2x2/5/4K b"}, pieces={"X": Piece("x", "flF")})
    assert texts(play(variant).legal_moves("c3")) == ["c3d2"]
