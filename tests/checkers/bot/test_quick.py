"""The player of `auto_play`."""

import pytest

from plyboard import OptionError
from tests.checkers.helpers import at, played


def test_auto_play_spells_a_move_out_and_changes_nothing():
    game, calls = played("", "W:W32:B28,19"), []
    move = game.auto_play(on_select=calls.append, on_move=lambda *ends: calls.append(ends))
    assert calls == [at(32), (at(32), at(23)), (at(23), at(14))]
    assert (str(move), game.history) == ("32x23x14", ())
    assert str(game.auto_play("black")) == "28x37"
    assert played("", "B:W50:B45").auto_play(on_select=pytest.fail, on_move=pytest.fail) is None
    with pytest.raises(OptionError, match="on_move"):
        game.auto_play(on_move="print")


@pytest.mark.parametrize(
    ("start", "choices"),
    [
        ("W:W28,38,6:B23,19", {"38-32"}),
        ("W:W6,45:B15", {"6-1"}),
        ("W:W32:B22", {"32-27", "32-28"}),
        ("W:W32:B21", {"32-28"}),
        ("W:WK46:B1", {"46-5"}),
    ],
)
def test_auto_play_s_priorities(start, choices):
    assert {str(played("", start).auto_play(seed=seed)) for seed in range(12)} == choices
