"""The coords, names and numbers of squares."""

import pytest

from plyboard import CoordError
from plyboard.checkers import from_square, to_square


@pytest.mark.parametrize(
    ("variant", "square", "coord"),
    [
        ("international", "50", "0|1"),
        ("international", "32", "3|6"),
        ("international", "1", "9|8"),
        ("american", "29", "0|7"),
        ("american", "1", "7|6"),
        ("russian", "b8", "7|6"),
        ("turkish", "h1", "0|0"),
    ],
)
def test_squares(variant, square, coord):
    assert (from_square(square, variant=variant), to_square(coord, variant=variant)) == (
        coord,
        square,
    )


@pytest.mark.parametrize(
    "square", [0, 51, "0|0", "a2", "", "٣٢", True, None, [32], 10**5000], ids=type
)
def test_what_is_no_square(square):
    with pytest.raises(CoordError, match="not a dark square"):
        from_square(square)
