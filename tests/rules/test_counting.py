"""Perft on a game that has no hooks."""

import plyboard
from examples.tic_tac_toe import TicTacToe


def test_tic_tac_toe_has_its_known_number_of_positions():
    assert [plyboard.perft(TicTacToe(), n) for n in (0, 1, 5, 6)] == [1, 9, 15120, 54720]
    assert plyboard.perft_divide(TicTacToe(), 2) == dict.fromkeys(TicTacToe().legal_moves(), 8)
