"""A match's options, and the common contract."""

import pytest

from plyboard import Item
from plyboard.chess_football import (
    ChessFootballGame,
    from_square,
)
from plyboard.testing import check_game
from tests.chess_football.helpers import START, ball


@pytest.mark.parametrize("options", [{}, {"action_points": 1, "offside": True, "setup": "swapped"}])
def test_contract(options):
    check_game("chess_football", games=1, plies=40, **options)


def test_set_ups_and_kick_off():
    assert ChessFootballGame().position.to_text() == START
    game = ChessFootballGame(setup="swapped", kickoff="black")
    assert [game.board[from_square(at)].name for at in ("F3", "G5", "F10", "G8")] == [
        "knight",
        "bishop",
    ] * 2
    assert (game.turn, ball(game)) == ("black", ("E7", Item("queen", "black")))
