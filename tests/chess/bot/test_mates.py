"""The search for a forced mate."""

import pytest

import plyboard
from plyboard.chess.bot.mates import shortest_mate
from plyboard.rules.library import state_of
from plyboard.search import Effort


def key_of(fen, most_moves):
    game = plyboard.new("chess", start=fen)
    line = shortest_mate(state_of(game.position), game.legal_moves(), most_moves, Effort(depth=1))
    return line and (str(*line.moves), line.wins_in)


# Trying every line with python-chess gives these lengths, and no other move that mates as soon.
@pytest.mark.parametrize(
    ("fen", "length", "key"),
    [
        ("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", 1, "a1a8"),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", 2, "a1a6"),  # It threatens nothing.
        ("5B2/6P1/1p6/8/1N6/kP6/2K5/8 w - - 0 1", 3, "g7g8n"),
        ("r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1", 3, "f6a6"),
    ],
)
def test_the_shortest_mate_is_found_and_none_that_is_too_long(fen, length, key):
    assert key_of(fen, length + 1) == (key, length)
    assert key_of(fen, length - 1) is None


def test_stalemate_is_no_mate():
    assert key_of("k7/P7/2K5/8/8/8/8/8 w - - 0 1", 2) is None  # Kb6 stalemates.
