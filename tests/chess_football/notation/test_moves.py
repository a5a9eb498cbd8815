"""The spellings of moves, and the reasons for refusing them."""

import pytest

from plyboard import IllegalMoveError
from plyboard.chess_football import (
    ChessFootballGame,
)
from tests.chess_football.helpers import pitch


@pytest.mark.parametrize(
    ("pieces", "at", "moves", "reason"),
    [
        ("RA5", "A5", "B5-B6", "no-piece"),
        ("RA5 rB5", "A5", "B5-B6", "not-your-piece"),
        ("RA5 RB5", "A5", "B5>B6", "no-ball"),
        ("RA5", "A5", "A5-A6 A6-A7", "already-moved"),
        ("RA5", "A5", "A5>B6", "wrong-movement"),
        ("RA5", "A5", "A5-A5", "wrong-movement"),
        ("RA5 NA6", "A5", "A5-A7", "blocked"),
        ("RA5", "A5", "E2-E3", "king-outside-area"),
        ("RA1", "A1", "A1-C1", "own-area"),
        ("RA5 nA6", "A5", "A5-A6", "occupied"),
        ("RA11", "E11", "A11-E11", "tackles-king"),
        ("NB7 nA9 nA8 nA10 nB9", "A9", "B7-A9", "no-room"),
        ("RA5", "A5", "A5-A13", "unreadable"),
        ("RA5", "A5", "A５-A6", "unreadable"),
    ],
)
def test_refusals(pieces, at, moves, reason):
    game = pitch(pieces, at)
    *first, last = moves.split()
    for move in first:
        game.play(move)
    with pytest.raises(IllegalMoveError) as caught:
        game.play(last)
    assert (caught.value.reason, len(game.history)) == (reason, len(first))


def test_spellings():
    for given in (
        "c5-d7",
        " C5 D7 ",
        "C5D7",
        "C5xD7",
        "7|2-5|3",
        ("C5", "D7"),
        {"from": "7|2", "to": "5|3"},
    ):
        assert str(ChessFootballGame().play(given).move) == "C5-D7"
    game = ChessFootballGame()
    assert game.why_illegal(("E6", "E5")).reason == "ambiguous"
    assert game.why_illegal(("C5", "C6")).reason == "wrong-movement"
    assert [str(move) for move in game.next_coords(["E6", "E5"]).moves] == ["E6-E5", "E6>E5"]
