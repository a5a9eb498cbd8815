"""The names of points, and fixed handicaps."""

import pytest

from plyboard import CoordError
from plyboard.go import GoGame, from_square, handicap_points, to_square
from tests.go.helpers import vertices


def test_vertices():
    assert (to_square("0|24", size=25), from_square("j1", size=9)) == ("Z25", "8|8")
    for convert, name in ((to_square, "9|0"), (to_square, "I1"), (from_square, "K1")):
        with pytest.raises(CoordError):
            convert(name, size=9)


@pytest.mark.parametrize(
    ("size", "count", "points"),
    [
        (19, 2, "D4 Q16"),
        (19, 5, "D16 D4 K10 Q16 Q4"),
        (19, 7, "D10 D16 D4 K10 Q10 Q16 Q4"),
        (19, 8, "D10 D16 D4 K16 K4 Q10 Q16 Q4"),
        (13, 3, "D10 D4 K10"),
        (9, 9, "C3 C5 C7 E3 E5 E7 G3 G5 G7"),
        (8, 4, "C3 C6 F3 F6"),
    ],
)
def test_fixed_handicap(size, count, points):
    assert vertices(handicap_points(size, count), size) == points.split()
    game = GoGame(size=size, handicap=count)
    assert (game.turn, game.options["komi"], game.board.count_items()) == ("white", 0.5, count)
