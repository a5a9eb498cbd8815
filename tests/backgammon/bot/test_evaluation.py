"""The evaluation and the chance to win."""

from statistics import NormalDist

import pytest

import plyboard
from plyboard.backgammon import Weights
from tests.backgammon.helpers import LEVELS, START, at, manual


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (START, -4 + (4.6 + 2.2 + 0.6 + 5) - 2 * 1.4),
        ("white=6:2 black=5:4", 20 - 12 - 4 + 1.6 * 2),
        ("white= black=5:4", 1000),
        # A blot six away from two checkers is hit by 17 rolls.
        ("white=10:1 black=21:2", 42 - 10 - 4 - 1.15 * 17 / 36 * (15 + 7)),
        # A three-point prime, and a blot on the 3 point that 14 rolls hit from the bar.
        (
            "white=6:2,5:2,4:2,3:1 black=2:2 bar=0,1",
            29 - 33 - 4 + 15.6 + 1.8 - 1.15 * 14 / 36 * (22 + 7 + 1.2) + 0.8 * (8 + 1.4 * 3),
        ),
        ("white=7:2 black=19:1", 19 - 14 - 4 + 2.2 + 0.45 * 11 / 36 * (6 + 4)),
    ],
)
def test_the_evaluation(text, value):
    assert at(text).evaluate("white") == pytest.approx(value)
    assert at(text, variant="anti-backgammon").evaluate("white") == pytest.approx(-value)


def test_weights_can_be_overridden():
    game = manual(start=f"{START} dice=31")
    shy_of_the_five_point = Weights(made_points=[0, 0, 0, 0, -50] + [0] * 19)
    for level in LEVELS:
        assert str(game.best_move(level, seed=1)) == "8/5 6/5"
        assert str(game.best_move(level, seed=1, weights=shy_of_the_five_point)) != "8/5 6/5"
    for bad in ({"blot": float("nan")}, {"made_points": [1]}, {"bar": "8"}):
        with pytest.raises(plyboard.OptionError):
            Weights(**bad)


def test_win_chances():
    assert at("white=6:5,5:5,4:5 black=6:5,5:5,4:5").win_chance("white") == pytest.approx(
        0.6, abs=0.03
    )
    ahead = at("white=6:2 black=13:5")
    assert ahead.win_chance("white") > 0.99 > 0.01 > ahead.win_chance("black")
    assert at("white= black=6:1").win_chance("white") == 1
    assert 0.4 < at(START).win_chance("white") < 0.6


def test_with_weights_the_chance_is_the_rough_formulas():
    # Keith's counts are 7 and 4, and the roll is worth 4, with a variance of 2.
    chance = at("white=1:2 black=1:1").win_chance("white", Weights())
    assert chance == pytest.approx(NormalDist().cdf((4 - 7 + 4) / 2**0.5))
