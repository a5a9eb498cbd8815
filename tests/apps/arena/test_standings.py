"""The figures of a match."""

import math

import pytest

from plyboard import MatchGame, MatchResult


def test_the_figures():
    scores = [1] * 60 + [0.5] * 30 + [0] * 10
    result = MatchResult("a", "b", tuple(MatchGame(0, "", score, "", {}) for score in scores))
    assert (result.score, result.elo) == (0.75, pytest.approx(400 * math.log10(3)))
    assert result.error == pytest.approx(math.sqrt(0.675 - 0.75**2) / 10)
    wilson = [400 * math.log10(share / (1 - share)) for share in (0.6570, 0.8245)]
    assert result.elo_interval == pytest.approx(wilson, abs=0.2)
