"""The evaluation and the computer player."""

import pytest

import plyboard
from plyboard.backgammon import VARIANTS, BackgammonGame, Variant, Weights
from tests.backgammon.helpers import START, at, manual

MONEY = {"points": 0, "cube": True, "gammons": True}
LEVELS = ("easy", "medium", "strong")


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


@pytest.mark.parametrize(
    ("dice", "book"), [("42", "8/4 6/4"), ("61", "13/7 8/7"), ("53", "8/3 6/3"), ("65", "24/18/13")]
)
def test_strong_knows_the_plain_openings(dice, book):
    assert str(manual(start=f"{START} dice={dice}", **MONEY).best_move()) == book


def test_win_chances():
    assert at("white=6:5,5:5,4:5 black=6:5,5:5,4:5").win_chance("white") == pytest.approx(
        0.6, abs=0.03
    )
    ahead = at("white=6:2 black=13:5")
    assert ahead.win_chance("white") > 0.99 > 0.01 > ahead.win_chance("black")
    assert at("white= black=6:1").win_chance("white") == 1
    assert 0.4 < at(START).win_chance("white") < 0.6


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


@pytest.mark.parametrize("variant", [*VARIANTS, Variant("crowd", {24: 20}, checkers=20)], ids=str)
def test_every_variant_is_played_and_a_seed_repeats_it(variant):
    game = BackgammonGame(variant=variant, seed=1)
    for _ in range(6):
        game.play(game.best_move("easy", seed=1))
    while len(game.legal_moves()) < 2:
        game.play(game.legal_moves()[0])
    assert game.best_move(seed=2) == game.best_move(seed=2)
    assert game.best_move(seconds=0) in game.legal_moves()


def test_the_levels_rank():
    def first_choice(game):
        return game.best_move("strong", depth=1, seed=1)

    assert plyboard.match("backgammon", "easy", "random", games=10, workers=1).wins == 10
    assert plyboard.match("backgammon", first_choice, "easy", games=24, workers=1).score > 0.5
