"""The options that are refused."""

import pytest

from plyboard import OptionError
from plyboard.match3 import Match3Game
from tests.match3.helpers import SMALL


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"rows": 2}, "rows"),
        ({"cols": 65}, "cols"),
        ({"kinds": ["a", "b"]}, "number of kinds"),
        ({"kinds": ["a", "b", "a"]}, "twice"),
        ({"kinds": ["a", "b", []]}, "a kind"),
        ({"kinds": "abc"}, "kinds"),
        ({"points_per_gem": 1.5}, "points_per_gem"),
        ({"move_limit": 0}, "move_limit"),
        ({"target": True}, "target"),
        ({"seed": []}, "seed"),
        ({"start": 3}, "start"),
        ({"start": ["rgb", "rgb", "rgbr"]}, "row 2 has 4"),
        ({"start": SMALL, "rows": 4}, "3 rows"),
        ({"start": SMALL, "kinds": ["red", "green", "blue"]}, r"'y' on 2\|1"),
    ],
)
def test_bad_options(options, complaint):
    with pytest.raises(OptionError, match=complaint):
        Match3Game(**options)
