"""Runs, and the swaps that make them."""

from hypothesis import given, settings

from plyboard.match3 import Match3Game
from tests.match3.helpers import OPTIONS


@settings(max_examples=20)
@given(OPTIONS)
def test_exactly_the_listed_swaps_are_legal(options):
    game = Match3Game(**options)
    pairs = [(a, b) for a in game.board for b in game.board.neighbors(a, diagonal=True) if a < b]
    listed = {(move.origin, move.target) for move in game.legal_moves()}
    assert {pair for pair in pairs if game.can_swap(*pair)} == listed


def test_runs_do_not_wrap_round_the_edge():
    assert Match3Game(start=["grr", "rbg", "bgr"], seed=1).find_matches() == ()
