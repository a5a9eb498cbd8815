"""What a position is worth."""

import pytest

from tests.checkers.helpers import VARIANTS, played


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_evaluation_is_even_at_the_start_and_counts_material(variant):
    game = played(variant=variant)
    assert game.position.evaluate("white") == 0
    fewer = game.board.with_items({next(iter(game.position.pieces("black"))): None})
    ahead = game.position.from_board(fewer, variant=variant)
    assert ahead.evaluate("white") == -ahead.evaluate("black") > 50
