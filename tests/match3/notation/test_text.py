"""A position as text."""

import pytest

from plyboard import ParseError
from plyboard.match3 import Match3Game


@pytest.mark.parametrize(
    "text",
    ["", "rrg/gbr", "rrg/gbr/byx", "rrg/gbr/byo ٣", "rrg/gbr/byo 0 0 4294967296", "r" * 9000],
)
def test_bad_text(text):
    with pytest.raises(ParseError, match="the position"):
        Match3Game(start=text)
