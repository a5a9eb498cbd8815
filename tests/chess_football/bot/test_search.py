"""The search."""

import pytest

from plyboard.chess_football import ChessFootballGame
from tests.chess_football.helpers import pitch, turn


def strong(game):
    return game.best_move(seed=1)


def test_strong_finds_a_goal_of_five_actions():
    # The tackler cannot shoot, and only the knight can get past the wall round the king.
    game = pitch("RA1 BB7 NC7 rA6 bD10 bE10 bF10 nD11 nF11 nD12 nE12 nF12", "A6")
    assert turn(game, strong)[-1].kind == "goal"


def test_strong_does_not_leave_the_queen_to_be_tackled_at_kick_off():
    game = ChessFootballGame()
    turn(game, strong)
    assert "goal" not in [did.kind for did in turn(game, strong)]


def test_strong_stops_a_shot():
    game = pitch("RA4 rE9", "E9", action_points=1)
    turn(game, strong)
    assert "goal" not in [game.position.describe(move).kind for move in game.legal_moves()]


@pytest.mark.parametrize(
    "limits", [{"level": "easy"}, {"level": "medium"}, {"depth": 1}, {"seconds": 0}]
)
def test_a_seed_repeats_a_legal_move(limits):
    game = ChessFootballGame()
    assert game.best_move(seed=3, **limits) == game.best_move(seed=3, **limits)
    assert game.is_legal(game.best_move(**limits))
