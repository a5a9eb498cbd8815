"""What the tests of every game ask about moves."""

import pytest

from plyboard import IllegalMoveError


def texts(moves):
    return sorted(map(str, moves))


def refusal(game, move):
    """The error for a move, which must leave the game as it was."""
    before = game.to_json()
    with pytest.raises(IllegalMoveError) as caught:
        game.play(move)
    assert game.to_json() == before
    return caught.value
