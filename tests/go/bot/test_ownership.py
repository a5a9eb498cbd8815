"""Which stones playouts find dead."""

from plyboard.go import GoGame
from tests.go.helpers import FINISHED, SEKI, vertices


def test_the_suggestion_finds_dead_stones_and_spares_a_seki():
    assert vertices(GoGame(start=FINISHED).suggest_dead(), 7) == ["B3", "F5"]
    assert GoGame(start=SEKI).suggest_dead() == ()
