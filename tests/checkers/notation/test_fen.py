"""PDN's FEN, in and out."""

import pytest

from plyboard import ParseError
from plyboard.checkers import CheckersPosition
from tests.checkers.helpers import position


@pytest.mark.parametrize(
    ("variant", "text", "written"),
    [
        ("international", "W:B2,1:WK46,32,31", "W:W31,32,K46:B1,2"),
        ("international", "B:WK48-50:B4-7.", "B:WK48,K49,K50:B4,5,6,7"),
        ("international", "?:W5:B", "W:W5:B"),
        ("international", ' "w: w31, 32 ,:b01,k2:H0:F1" ', "W:W31,32:B1,K2"),
        ("international", "W:Wa1:Bj10", "W:W46:B5"),
        ("american", "?:W21:B1", "B:W21:B1"),
        ("russian", "W:W29,K32:B1", "W:Wa1,Kg1:Bb8"),
        ("turkish", "B:Wh2,b3,b2:BKb8", "B:Wb2,b3,h2:BKb8"),
    ],
)
def test_fen(variant, text, written):
    assert position(text, variant).to_text() == written


def test_k_is_a_file_among_letters_and_a_king_among_numbers():
    def written(text, variant="russian"):
        return CheckersPosition.from_text(text, variant=variant, size=12).to_text()

    assert written("W:Wk3,Kk5:Bb12") == "W:Wk3,Kk5:Bb12"
    assert written("W:WK3,67:B1") == "W:Wa1,Kf12:Bb12"
    assert written("W:Wk3:Bb12", "canadian") == "W:W60:B1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must start with"),
        ("X:W1:B2", "must start with"),
        ("W:W31", "one list"),
        ("W:W31:W32:B1", "one list"),
        ("W:W31:B31", "two pieces on 31"),
        ("W:W51:B1", "'51' is not a dark square"),
        ("W:W31 32:B1", "not a square"),
        ("W:W40-31:B1", "backwards"),
        ("W:W3¹:B1", "not a square"),
        ("W:W" + "1," * 2000, "limit"),
    ],
    ids=lambda each: each[:20],
)
def test_bad_fen(text, cause):
    with pytest.raises(ParseError, match=cause):
        position(text)
