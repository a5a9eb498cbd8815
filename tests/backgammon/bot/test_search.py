"""The computer's choice of a play."""

import pytest

import plyboard
from plyboard.backgammon import VARIANTS, BackgammonGame, Variant, Weights
from tests.backgammon.helpers import MONEY, START, manual


@pytest.mark.parametrize(
    ("dice", "book"), [("42", "8/4 6/4"), ("61", "13/7 8/7"), ("53", "8/3 6/3"), ("65", "24/18/13")]
)
def test_strong_knows_the_plain_openings(dice, book):
    assert str(manual(start=f"{START} dice={dice}", **MONEY).best_move()) == book


@pytest.mark.parametrize("variant", [*VARIANTS, Variant("crowd", {24: 20}, checkers=20)], ids=str)
def test_every_variant_is_played_and_a_seed_repeats_it(variant):
    game = BackgammonGame(variant=variant, seed=1)
    for _ in range(6):
        game.play(game.best_move("easy", seed=1))
    while len(game.legal_moves()) < 2:
        game.play(game.legal_moves()[0])
    assert game.best_move(seed=2) == game.best_move(seed=2)
    assert game.best_move(seconds=0) in game.legal_moves()


def test_the_levels_rank_without_the_cube():
    assert plyboard.match("backgammon", "easy", "random", games=10, workers=1).wins == 10
    assert plyboard.match("backgammon", "medium", "easy", games=100, workers=1).score > 0.55


def test_with_weights_a_level_plays_as_it_does_where_the_networks_do_not_apply():
    twin = Variant("twin", hold_below=1)  # This rule never applies, but it changes the movement.
    ours, theirs = (BackgammonGame(variant=each, seed=4) for each in ("backgammon", twin))
    for _ in range(12):
        move = ours.best_move("medium", seed=1, weights=Weights())
        assert ours.play(move).text == theirs.play(theirs.best_move("medium", seed=1)).text
