"""Plays as people type them, and as squares."""

import pytest

from tests.backgammon.helpers import START, manual
from tests.moves import refusal


@pytest.mark.parametrize(
    ("start", "typed", "written"),
    [
        (f"{START} dice=65", "24/13", "24/18/13"),
        (f"{START} dice=64", "24/14", "24/20/14"),
        (f"{START} dice=64", " 13/9,24/18* ", "24/18 13/9"),
        (f"{START} dice=22", "13/11 (2) 6/4(2)", "13/11(2) 6/4(2)"),
        (f"{START} dice=33", "13/7(2)", "13/10/7(2)"),
        ("white=24:1 black=5:1 dice=64", "24/14", "24/20*/14"),
        ("white=24:1 black=5:1 dice=64", "24/18/14", "24/18/14"),
        ("white=13:2,8:2 black=21:1 dice=44", "8/4*(2) 13/9(2)", "13/9(2) 8/4 8/4*"),
        ("white=6:1 black=3:1 bar=1,0 dice=31", "25/22 6/5", "bar/22* 6/5"),
        ("white=6:1,5:1,1:1 black=1:2 dice=65", "6/0 5/OFF", "6/off 5/off"),
        ("white=3:1 black=1:2 dice=61", "3/off", "3/2/off"),
        ("white= black=6:2 bar=1,0 dice=66", "No move", "-"),
        ("white= black=6:2 bar=1,0 dice=66", "", "-"),
    ],
)
def test_notation(start, typed, written):
    game = manual(start=start)
    assert game.position.after(game.position.parse_move(written)) == game.play(typed).after
    if typed != "24/14" or "*" in written:  # Of ways with one result, only one is listed.
        assert game.last_ply.text == written


def test_squares_are_read_as_hops():
    assert manual(start=f"{START} dice=65").play({"from": "0|11", "to": "0|0"}).text == "24/18/13"
    assert refusal(manual(start=f"{START} dice=65"), ("24", "8")).reason == "no-die"
