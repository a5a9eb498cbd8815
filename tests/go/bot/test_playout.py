"""The playouts' own board."""

import random

from plyboard.core.bits import lowest_first
from plyboard.go import GoGame
from plyboard.go.bot.board import NOWHERE, PlayoutBoard
from plyboard.go.bot.playout import play_out
from plyboard.go.engine.state import occupied_points
from plyboard.rules.library import state_of


def test_the_playout_board_keeps_step_with_the_rules():
    game, rng = GoGame(size=7), random.Random(1)
    board = PlayoutBoard(state_of(game.position))
    points = play_out(board.copy(), rng.random)
    assert len(points) > 40
    for at in points[:-1]:
        game.play("pass" if at == NOWHERE else "{}|{}".format(*divmod(at, 8)))
        board.play(at)
        state = state_of(game.position)
        fresh = PlayoutBoard(state)
        assert (board.colours, board.shapes, board.ko) == (fresh.colours, fresh.shapes, fresh.ko)
        for stone in lowest_first(occupied_points(state)):
            assert board.liberties[board.heads[stone]] == fresh.liberties[fresh.heads[stone]]
