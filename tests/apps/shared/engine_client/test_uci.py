"""UCI engines as players."""

import pytest

import plyboard
from plyboard import Engine
from tests.apps.helpers import MATE_IN_ONE


@pytest.mark.parametrize("variant", ["standard", "chess960"])
def test_stockfish_is_a_player(program, variant):
    spec, terms = f"uci:{program('stockfish')}", {"variant": variant, "workers": 1}
    # How well it plays in so little time depends on the machine's load; that it plays does not.
    result = plyboard.match("chess", spec, "random", games=2, seconds=0.01, **terms)
    assert [each.fault for each in result.games] == [None] * 2
    assert all(plyboard.load(each.save).status().is_over for each in result.games)
    with Engine(spec, seconds=0.1) as engine:
        assert str(engine(plyboard.new("chess", variant=variant, start=MATE_IN_ONE))) == "a1a8"
