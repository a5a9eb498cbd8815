"""The last rolls, against counting by hand and against a plain search through the public API."""

import random
from functools import cache

import pytest

from plyboard.backgammon.bot.bearoff import fewest_rolls, most_rolls
from plyboard.backgammon.engine.sides import make_side
from tests.backgammon.helpers import MONEY, at, manual


@pytest.mark.parametrize(
    ("start", "chance"),
    [
        ("white=1:2 black=1:1", 1),
        ("white=6:1 black=1:1", 27 / 36),
        ("white=5:1,2:1 black=1:2", 19 / 36),
        ("white=1:4 black=1:4", 1 - 5 / 6 * 1 / 6),
        ("white=1:5 black=1:2", 0),
        # The loser is far from the last rolls here, but the race is decided.
        ("white=1:2 black=6:14", 1),
        ("white=13:15 black=2:3", 0),
    ],
)
def test_chances_that_can_be_counted(start, chance):
    assert at(start).win_chance("white") == pytest.approx(chance, abs=1e-12)
    assert manual(start=start, **MONEY).analyse().details.win == pytest.approx(chance, abs=1e-12)


@cache
def by_brute_force(position):
    """White's chance, with every roll and every play tried."""
    if position.status().is_over:
        return float(position.status().winner == "white")
    chances = {move: by_brute_force(position.after(move)) for move in position.legal_moves()}
    if position.turn == "chance":
        return sum(each * (1 if a == b else 2) for (a, b), each in chances.items()) / 36
    return (max if position.turn == "white" else min)(chances.values())


@pytest.mark.parametrize("start", ["white=6:1,3:1 black=4:1,1:2", "white=2:2,1:3 black=3:2"])
def test_chances_are_those_of_perfect_play(start):
    assert at(start).win_chance("white") == pytest.approx(by_brute_force(at(start)))


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_the_cube_is_exact_in_the_last_roll(level):
    # White wins with 19 throws, and otherwise Black does.
    analysis = manual(start="white=5:1,2:1 black=1:2", **MONEY).analyse(level, moves=["double"])
    (double,) = analysis.candidates
    assert (double.score, double.line) == (pytest.approx(2 * 2 / 36), ("double", "take"))


def test_the_taker_values_the_redouble():
    # White misses with 17 throws. Black then wins with 27, and so cashes with the cube.
    analysis = manual("double", start="white=5:1,2:1 black=6:1", **MONEY).analyse()
    scores = {each.text: each.score for each in analysis.candidates}
    assert scores == {"take": pytest.approx(2 * (17 - 19) / 36), "drop": -1}


@pytest.mark.parametrize("seed", range(12))
def test_no_dice_break_the_bounds_on_rolls(seed):
    luck = random.Random(seed)
    counts = {point: luck.randint(1, 3) for point in luck.sample(range(1, 10), 3)}
    stacks = ",".join(f"{point}:{count}" for point, count in counts.items())
    side = make_side(counts)
    for dice in (["21"], ["66"], ["11", "21", "61"]):
        game, rolls = manual(start=f"white={stacks} black=13:15"), 0
        while not game.status().is_over:
            rolls += game.turn == "white"
            roll = luck.choice(dice) if game.turn == "white" else "21"
            for move in ("roll", roll):
                game.play(move)
            game.play(luck.choice(game.legal_moves()))
        assert fewest_rolls(side) <= rolls <= most_rolls(side)


@pytest.mark.parametrize("seed", range(4))
def test_plays_that_the_stakes_make_equal_are_still_sensible(seed):
    # Black will cash whatever White leaves, and White will win whatever it plays.
    lost = manual(start="white=5:1,2:1 black=4:1,1:1 dice=21", **MONEY)
    assert lost.analyse(seed=seed).details.win == pytest.approx(7 / 36 * 34 / 36)
    won = manual(start="white=2:1,1:1 black=13:15 dice=21")
    assert str(won.best_move(seed=seed)) == "2/off 1/off"
