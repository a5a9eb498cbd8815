"""The reasons for refusals."""

import pytest

from tests.checkers.helpers import played
from tests.moves import refusal


@pytest.mark.parametrize(
    ("start", "move", "reason", "words"),
    [
        ("W:W32,45:B28", "45-40", "must-capture", "compulsory (32x23)"),
        ("W:W32,45:B28,19,40", "45x34", "longer-capture", "takes 2 (32x23x14)"),
        ("W:W32:B28,19", "32x23", "unfinished-capture", "may not stop on 23 (32x23x14)"),
        ("W:W32:B28,19,10", "32x14", "unfinished-capture", "32x23x14x5"),
        ("W:W32:B28,19,10", "32x23x14", "unfinished-capture", "32x23x14x5"),
        (None, "32x28", "no-capture", "nothing to capture"),
        (None, "37-32", "blocked", "piece on 32"),
        ("W:WK46,37:B1", "46-28", "blocked", "piece on 37"),
        (None, "32-23", "wrong-movement", "one square diagonally forward"),
        ("W:W32:B1", "32-37", "wrong-movement", "forward"),
        ("W:WK32:B1", "32-33", "wrong-movement", "a king moves diagonally"),
        (None, "19-23", "not-your-piece", "black's"),
        (None, "28-23", "no-piece", "on 28"),
        (None, "32-58", "unreadable", "'58' is not a dark square"),
        (None, "e4", "unreadable", "like 32-28"),
        (None, "3" * 5000, "unreadable", "too long"),
        (None, [32], "unreadable", "not a start"),
        (None, {"from": 32, "path": 28}, "unreadable", "not a move"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_refusals(start, move, reason, words):
    error = refusal(played("", start), move)
    assert error.reason == reason
    assert words in str(error)
