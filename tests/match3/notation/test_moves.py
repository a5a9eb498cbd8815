"""The ways to give a swap, and the reasons for refusing one."""

import pytest

from plyboard import CoordError, IllegalMoveError
from plyboard.match3 import Match3Details, Match3Game, Match3Move
from tests.match3.helpers import SMALL


@pytest.mark.parametrize(
    ("a", "b", "reason"),
    [
        ("0|0", "0|1", "no-match"),
        ("2|1", "2|2", "no-match"),
        ("0|2", "1|0", "not-adjacent"),
        ("1|1", "1|1", "not-adjacent"),
        ("0|2", "0|3", "off-board"),
        ("-1|0", "0|0", "off-board"),
    ],
)
def test_a_bad_swap_changes_nothing(a, b, reason):
    game = Match3Game(start=SMALL, seed=1)
    assert game.swap(a, b) == Match3Details(valid=False, points=0, steps=(), shuffled=False)
    with pytest.raises(IllegalMoveError) as caught:
        game.play((a, b))
    assert (caught.value.reason, game.history) == (reason, ())


def test_either_gem_may_come_first():
    game, move = Match3Game(start=SMALL, seed=1), Match3Move("0|2", "1|2")
    for given in ("1|2-0|2", " 0|2 1|2", ("1|2", "0|2"), {"from": "1|2", "to": "0|2"}):
        assert game.copy().play(given).move == move
    assert game.next_coords(["1|2"]).coords == ("0|2",)
    assert game.legal_moves("1|2") == game.legal_moves("0|2") == [move]
    with pytest.raises(CoordError):
        game.swap("a1", "a2")
