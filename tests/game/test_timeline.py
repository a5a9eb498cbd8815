"""The operations on a history that records, formats and apps use."""

import pytest

from examples.tic_tac_toe import TicTacToeGame
from plyboard import CHANCE
from plyboard.game.game import timeline_of
from tests.toys import PigGame


def pig(moves, **options):
    game = PigGame(goal=1000, **options)
    for move in moves:
        game.play(move)
    return game


def test_taking_back_leaves_nothing_to_redo_and_rewinds_the_counts():
    game = TicTacToeGame()
    for move in ("0|0", "1|1", "2|2"):
        last = game.play(move)
    timeline = timeline_of(game)
    assert timeline.times_seen(last.after.key) == 1
    game.undo()
    timeline.take_back_to(1)
    assert ([ply.move for ply in game.history], game.can_redo) == (["0|0"], False)
    assert (timeline.times_seen(last.after.key), timeline.latest.move) == (0, "0|0")


@pytest.mark.parametrize("seed", [None, 7])
def test_following_repeats_the_rolls_and_the_ending(seed):
    longer = pig(["roll", "hold", "roll"], seed=seed)
    longer.resign()
    game = longer.copy()
    while game.undo():
        pass
    for _ in range(4):
        assert not game.status().is_over
        timeline_of(game).follow(timeline_of(longer))
    assert (game.history, game.status()) == (longer.history, longer.status())
    assert sum(ply.player == CHANCE for ply in game.history) >= 4


def test_a_copy_has_dice_and_a_history_of_its_own():
    game = pig(["roll"], seed=3)
    before, twin = game.history, game.copy()
    twin.play("roll")
    assert game.history == before
    game.play("roll")
    assert game.history == twin.history
