"""When the computer doubles and takes."""

import pytest

from plyboard.backgammon import Weights
from tests.backgammon.helpers import MONEY, START, manual


@pytest.mark.parametrize(("level", "weights"), [("easy", None), ("strong", Weights())])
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
def test_by_weights_a_race_follows_keith(level, weights, black, centred, owned, answer):
    start = f"white=6:5,5:5,4:5 black={black}"
    games = [
        manual(start=start, **MONEY),
        manual(start=f"{start} cube=2,white", **MONEY),
        manual("double", start=start, beaver=True, **MONEY),
    ]
    assert [game.best_move(level, weights=weights) for game in games] == [centred, owned, answer]


def test_the_cube_in_contact():
    # GNU Backgammon finds White too good to double, unless gammons need a turned cube.
    shut_out = "white=8:3,6:2,5:2,4:2,3:2,2:2,1:2 black=13:5,8:3,6:5 bar=0,2"
    for level, action, under_jacoby, answer in [
        ("random", "roll", "roll", "take"),
        ("easy", "roll", "roll", "take"),
        ("medium", "roll", "double", "drop"),
        ("strong", "roll", "double", "drop"),
    ]:
        assert manual(start=shut_out, **MONEY).best_move(level) == action
        assert manual(start=shut_out, jacoby=True, **MONEY).best_move(level) == under_jacoby
        assert manual("double", start=shut_out, **MONEY).best_move(level) == answer
        assert manual(start=START, **MONEY).best_move(level) == "roll"
    assert manual(start=shut_out, **MONEY).best_move("medium", weights=Weights()) == "double"


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_a_certain_loss_is_dropped_and_a_bad_double_beavered(level):
    assert manual("double", start="white=1:2 black=1:1", **MONEY).best_move(level) == "drop"
    hopeless = manual("double", start="white=6:3 black=1:2", beaver=True, **MONEY)
    assert hopeless.best_move(level) == "beaver"
    hopeless.play("beaver")
    assert hopeless.best_move(level) == "drop"


def test_strong_minds_the_score():
    match = {"preset": "backgammon-5"}
    assert manual(start=f"{START} score=1,4", **match).best_move() == "double"
    won = "white=1:2 black=6:5 score=4,0"
    assert manual(start=won, **match).best_move() == "roll"
    assert manual("double", start=won, **match).best_move() == "take"
