"""When the computer doubles and takes."""

import pytest

from tests.backgammon.helpers import LEVELS, MONEY, START, manual


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("black", "centred", "owned", "answer"),
    [
        # White's Keith count is 75 + 10, and Black's are 80, 81, 82, 83 and 84.
        ("11:1,6:4,5:5,4:5", "roll", "roll", "take"),
        ("12:1,6:4,5:5,4:5", "double", "roll", "take"),
        ("13:1,6:4,5:5,4:5", "double", "double", "take"),
        ("14:1,6:4,5:5,4:5", "double", "double", "take"),
        ("15:1,6:4,5:5,4:5", "double", "double", "drop"),
    ],
)
def test_the_cube_in_a_race_follows_keith(level, black, centred, owned, answer):
    start = f"white=6:5,5:5,4:5 black={black}"
    assert manual(start=start, **MONEY).best_move(level) == centred
    assert manual(start=f"{start} cube=2,white", **MONEY).best_move(level) == owned
    assert manual("double", start=start, beaver=True, **MONEY).best_move(level) == answer


def test_the_cube_in_contact():
    shut_out = "white=8:3,6:2,5:2,4:2,3:2,2:2,1:2 black=13:5,8:3,6:5 bar=0,2"
    for level, action, answer in [
        ("random", "roll", "take"),
        ("easy", "roll", "take"),
        ("medium", "double", "drop"),
        ("strong", "double", "drop"),
    ]:
        assert manual(start=shut_out, **MONEY).best_move(level) == action
        assert manual("double", start=shut_out, **MONEY).best_move(level) == answer
        assert manual(start=START, **MONEY).best_move(level) == "roll"


def test_strong_minds_the_score():
    match = {"preset": "backgammon-5"}
    assert manual(start=f"{START} score=1,4", **match).best_move() == "double"
    won = "white=1:2 black=6:5 score=4,0"
    assert manual(start=won, **match).best_move() == "roll"
    assert manual("double", start=won, **match).best_move() == "take"
