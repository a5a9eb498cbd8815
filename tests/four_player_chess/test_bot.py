"""The computer player."""

import pytest

from tests.four_player_chess.helpers import LADDER, VARIANTS, VORTEX, play


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_computer_mates_in_one_and_takes_what_is_free(variant, level):
    game = play(variant, LADDER + " gPm4")
    assert game.play(game.best_move(level, seed=1)).text == "Ra5#"
    assert str(play(variant, "rRe4 gNe9 bPb8").best_move(level, seed=1)) == "e4e9"


def test_the_computer_does_not_take_what_a_third_player_guards():
    assert str(play(VORTEX, "rQe4 bPe9 gRk9").best_move("easy", seed=1)) != "e4e9"
