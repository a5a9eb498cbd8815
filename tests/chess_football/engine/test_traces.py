"""Whole games beside the original engine."""

import pytest

from tests.chess_football.traces import TRACES, new_game


@pytest.mark.parametrize("trace", TRACES, ids=lambda trace: trace["id"])
def test_traces(trace):
    game = new_game(trace)
    for action, moves, passes, event, _ in trace["steps"]:
        if action != "kickoff":
            kinds = [move.kind for move in game.legal_moves()]
            assert kinds == ["move"] * moves + ["pass"] * passes + ["end"]
            did = game.play(action).details
            assert did.kind + "+release" * did.release + "+offside" * did.offside == event
    assert (game.status().winner, list(game.status().scores)) == (trace["winner"], trace["score"])
