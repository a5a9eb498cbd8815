"""Whole games: the contract, and every way in which one ends."""

import pytest

from plyboard.testing import check_game
from tests.fairy_chess.helpers import CHESS, play


@pytest.mark.parametrize("variant", ["grand", "makruk", "xiangqi", "minishogi"])
def test_the_contract(variant):
    check_game("fairy_chess", variant=variant, games=1, plies=20)


@pytest.mark.parametrize(
    ("variant", "start", "moves", "winner", "reason"),
    [
        ("gardner", "k4/5/1K3/5/4R w", "Re5", "white", "checkmate"),
        ("gardner", "k4/5/1K3/5/2Q2 w", "Qc4", None, "stalemate"),
        ("gardner", "k4/5/5/5/3rK w", "Kxd1", None, "insufficient-material"),
        ("gardner", "k4/5/5/5/3RK w - - 99 70", "Rd2", None, "fifty-move"),
        ("losalamos", None, "Na3 Na4 Nb1 Nb6 " * 2, None, "repetition"),
        ("shatranj", "8/8/4k3/3p4/8/3R4/8/KN6 w", "Rxd5", "white", "bare-king"),
        ("shatranj", "8/8/4k3/3p4/8/3R4/8/K7 w", "Rxd5 Kxd5", None, "insufficient-material"),
        ("shatranj", "8/8/4k3/3p4/8/3R4/8/K7 w", "Rxd5 Ke7", "white", "bare-king"),
        ("shatranj", "7r/8/4k3/8/8/3R4/8/K7 w - - 139 90", "Rd4", None, "move-count"),
        ("makruk", "3k4/8/8/8/8/8/8/RR1K4 w - 16 15 1", "Ra2 Ke8", None, "counting"),
        ("makruk", "3k4/R7/8/8/8/8/8/1R1K4 w - 16 16 1", "Rb8", "white", "checkmate"),
        ("xiangqi", "3k5/9/R8/9/9/9/9/9/9/4K4 w", "Ra9", "white", "stalemate"),
        (
            "xiangqi",
            "3k5/R8/9/9/9/9/9/9/9/5K3 w",
            "Ra10 Kd9 Ra9 Kd10 " * 2,
            "black",
            "perpetual-check",
        ),
        ("shogi", None, "Rg2 Rc8 Rh2 Rb8 " * 3, None, "repetition"),
        ("shogi", "4k4/9/9/9/9/9/9/9/K2R5 w", "Re1 Kd9 Rd1 Ke9 " * 3, "black", "perpetual-check"),
        ("minishogi", None, "Re2 Ra4 Re1 Ra5 " * 3, "black", "repetition"),
    ],
)
def test_endings(variant, start, moves, winner, reason):
    game = play(variant, start, moves)
    assert (game.status().is_over, game.status().winner, game.status().reason) == (
        True,
        winner,
        reason,
    )
    game.undo()
    assert not game.status().is_over


@pytest.mark.parametrize(
    ("variant", "start", "winner"),
    [
        (CHESS, "4k3/8/8/8/8/8/8/Q3K3 w", None),
        ("gardner", "k4/5/5/5/3RK w", None),
        ("gardner", "k4/p4/5/5/3RK w", "black"),
        ("xiangqi", "3k5/9/9/9/9/9/9/9/9/R3K4 w", None),
        ("minishogi", "4k/5/5/5/KG3[] w", "black"),  # A bare king may capture, and then drop.
    ],
)
def test_a_bare_king_does_not_win_on_time(variant, start, winner):
    game = play(variant, start)
    game.resign("white", reason="timeout")
    assert (game.status().winner, game.status().reason) == (winner, "timeout")
    game.undo()
    game.resign("white")
    assert game.status().winner == "black"
