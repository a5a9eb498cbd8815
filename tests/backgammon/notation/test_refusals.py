"""The reason and the words of each refusal of a play."""

import pytest

from tests.backgammon.helpers import START, at, manual
from tests.moves import refusal

ONE_DIE = "white=24:1,1:1 black=12:2"


@pytest.mark.parametrize(
    ("start", "move", "reason", "words"),
    [
        ("white=13:2 black=6:2 bar=1,0 dice=21", "13/11 13/12", "bar-first", "enter first"),
        (f"{START} dice=51", "24/19 6/5", "closed-point", "point 19 is closed"),
        (f"{START} dice=55", "24/14(2)", "closed-point", "point 19 is closed"),
        ("white=24:1,9:2 black=2:2,3:2 dice=21", "24/21", "closed-point", "23 and 22 are closed"),
        (f"{START} dice=31", "8/5", "unused-dice", "both dice of 31"),
        (f"{START} dice=33", "8/5(3)", "unused-dice", "4 dice"),
        (f"{START} dice=31", "-", "unused-dice", "both dice"),
        (f"{ONE_DIE} dice=65", "24/19", "larger-die", "larger die must be: 6"),
        (f"{START} dice=31", "7/4 6/5", "no-checker", "point 7"),
        (f"{START} dice=31", "bar/22 6/5", "no-checker", "the bar"),
        (f"{START} dice=31", "13/8", "no-die", "31"),
        (f"{START} dice=31", "8/5 8/7 6/5", "no-die", "used"),
        (f"{START} dice=31", "5/8", "backwards", "lower"),
        (f"{START} dice=65", "13/8 6/off", "not-home", "home"),
        ("white=6:2,2:1 black=1:1 dice=54", "6/1 2/off", "not-highest", "highest point, 6"),
        (f"{START} dice=31", "8>5", "unreadable", "'8>5'"),
        (f"{START} dice=31", "８/５ 6/5", "unreadable", "cannot read"),
        (f"{START} dice=31", "26/23 6/5", "unreadable", "cannot read"),
        (f"{START} dice=31", "66", "wrong-phase", "31 to play"),
        (f"{START} dice=31", "roll", "wrong-phase", "31 to play"),
        (START, "8/5 6/5", "wrong-phase", "yet to roll"),
        (START, "take", "no-double", "no double"),
        (f"{START} phase=rolling", "70", "bad-dice", "1 to 6"),
        (f"{START} phase=rolling", "123", "bad-dice", "2 dice"),
    ],
)
def test_a_refusal_says_why(start, move, reason, words):
    error = refusal(manual(start=start), move)
    assert (error.reason, words in str(error)) == (reason, True), str(error)


def test_a_play_of_another_position_is_refused():
    position = at(f"{START} dice=31")
    stale = position.parse_move("8/5 6/5")
    game = manual("roll", "31", start="4HPwASHgc/ABMA")
    assert "8/5* 6/5" in str(refusal(game, stale))
    assert refusal(manual(start=START), stale).reason == "wrong-phase"
    with pytest.raises(ValueError, match="yet to roll"):
        position.after(stale).after(stale)
