"""The options that are refused."""

import pytest

from plyboard import OptionError
from plyboard.chess_football import (
    ChessFootballGame,
)


@pytest.mark.parametrize(
    "options",
    [
        {"action_points": 6},
        {"goals": 0},
        {"offside": 1},
        {"setup": []},
        {"kickoff": "red"},
        {"start": 3},
    ],
)
def test_bad_options(options):
    with pytest.raises(OptionError, match=next(iter(options))):
        ChessFootballGame(**options)
