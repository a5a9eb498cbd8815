"""The contract, the options, and the dice that a game throws."""

import random

import pytest

import plyboard
from plyboard import OptionError
from plyboard.backgammon import VARIANTS, BackgammonGame, Variant
from plyboard.testing import check_game
from tests.backgammon.helpers import MONEY, random_match, vectors


def dice_of(game):
    return [ply.move for ply in game.history if ply.player == plyboard.CHANCE]


def go_on(game, rolls):
    wanted = len(dice_of(game)) + rolls
    while len(dice_of(game)) < wanted:
        game.play(game.legal_moves()[0])
    return game


@pytest.mark.parametrize(
    "options",
    [
        *({"variant": name} for name in VARIANTS),
        {"preset": "hypergammon-3", "chance": "manual"},
        {**MONEY, "beaver": True, "jacoby": True},
        {"variant": Variant("sprint", {6: 2}, checkers=3), "points": 3},
    ],
    ids=str,
)
def test_the_contract_holds(options):
    check_game("backgammon", games=1, plies=14, **options)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"jacoby": True}, "money play.*needs the cube.*needs gammons"),
        ({"points": -1, "beaver": True}, "whole number.*beaver needs money"),
        ({"points": "5"}, "whole number"),
        ({"cube": 1}, "true or false"),
        ({"cube_limit": 48}, "power of two"),
        ({"variant": "anti-backgammon", "cube": True, "gammons": True}, "no cube.*no gammons"),
        ({"preset": "Backgammon Race (5 Point)"}, "unknown preset"),
        ({"preset": "tabula", "variant": "nackgammon"}, "must agree"),
        ({"variant": {"name": "x", "start": [[24, 2], [1, 1]]}}, "both sides would start"),
        ({"variant": {"name": "x", "checkers": 10}}, "more than"),
        ({"variant": {"name": "x", "dice": 3}}, "doubles='none'"),
        ({"variant": {"name": "x", "checkers": 10**9}}, "from 1 to 30"),
        ({"variant": {"name": "x", "start": [5]}}, "must be a list"),
        ({"variant": {"checkers": 15}}, "name"),
        ({"variant": ["tabula"]}, "unknown variant"),
        ({"start": 5}, "start must be"),
    ],
)
def test_bad_options(options, words):
    with pytest.raises(OptionError, match=words):
        BackgammonGame(**options)


@pytest.mark.parametrize("row", vectors("dice"), ids=lambda row: ascii(row["seed"])[:20])
def test_one_seeded_stream_gives_the_opening_and_every_roll(row):
    rolled = dice_of(go_on(BackgammonGame(seed=row["seed"]), 8))
    thrown = ["{}{}".format(*row["dice"][at : at + 2]) for at in range(0, 2 * len(rolled), 2)]
    openings = next(n for n, dice in enumerate(thrown, 1) if dice[0] != dice[1])
    assert rolled[:openings] == thrown[:openings]
    assert list(map(sorted, rolled)) == list(map(sorted, thrown))


def test_unseeded_games_share_no_random_state():
    state, first, second = random.getstate(), BackgammonGame(), BackgammonGame()
    before = second.to_json()
    go_on(first, 10)
    assert second.to_json() == before
    assert dice_of(first) != dice_of(go_on(second, 10))
    assert random.getstate() == state


def test_a_restored_game_goes_on_with_the_next_dice():
    game = go_on(BackgammonGame(seed="saved"), 5)
    restored = plyboard.load(game.to_json())
    assert dice_of(go_on(restored, 5)) == dice_of(go_on(game, 5))
    assert dice_of(game)[-5:] != dice_of(game)[:5]


def test_reloading_after_every_move_changes_no_roll():
    steady = random_match(3, 45, preset="hypergammon-5")
    reloaded = BackgammonGame(preset="hypergammon-5", seed=3)
    for ply in steady.history:
        if ply.player != plyboard.CHANCE:
            reloaded.act(ply.action) if ply.action else reloaded.play(str(ply.move))
            reloaded = plyboard.load(reloaded.to_json())
    assert reloaded.history == steady.history
