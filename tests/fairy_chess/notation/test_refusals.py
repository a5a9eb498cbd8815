"""Why a move is refused."""

import pytest

from tests.fairy_chess.helpers import CHESS, PROMOTES, SHOGI, play
from tests.moves import refusal


@pytest.mark.parametrize(
    ("variant", "start", "move", "reason"),
    [
        ("capablanca", None, "e9", "unreadable"),
        ("capablanca", None, "e٤", "unreadable"),
        ("capablanca", None, "e4e5", "no-piece"),
        ("capablanca", None, "Zf3", "no-piece"),
        ("capablanca", None, "e7e5", "not-your-piece"),
        ("capablanca", None, "Ra3", "blocked"),
        ("capablanca", None, ("b1", "b3"), "wrong-movement"),
        ("capablanca", None, "Nxc3", "no-capture"),
        ("capablanca", None, "O-O", "blocked"),
        ("capablanca", None, "f1i1", "blocked"),
        ("capablanca", None, "e4=Q", "bad-promotion"),
        ("capablanca", PROMOTES, "O-O", "no-castling-right"),
        ("capablanca", PROMOTES, "a8", "promotion-needed"),
        ("capablanca", PROMOTES, "a8=K", "bad-promotion"),
        ("capablanca", "5k1r2/10/10/10/10/10/10/R4K3R w KQ", "O-O", "castling-attacked"),
        (CHESS, "4k3/8/8/3p4/4P3/8/8/4K3 w", "d5", "wrong-movement"),
        (CHESS, "4k3/8/8/8/8/8/4K3/R6R w", "Rd1", "ambiguous"),
        ("xiangqi", "4k4/9/9/9/9/9/9/9/9/R2K5 w", "Ke1", "king-in-check"),
        ("xiangqi", None, "Nd2", "blocked"),
        ("shogi", SHOGI, "G@e5", "not-in-hand"),
        ("shogi", SHOGI, "P@c3", "blocked"),
        ("shogi", SHOGI, "L@e9", "dead-drop"),
        ("shogi", SHOGI, "P@c5", "two-pawns"),
        ("shogi", SHOGI, "P@i8", "pawn-drop-mate"),
    ],
)
def test_refusals(variant, start, move, reason):
    assert refusal(play(variant, start), move).reason == reason


def test_a_refusal_speaks_of_the_piece_that_was_meant():
    assert "the pawn on e2 cannot move to e5" in str(refusal(play("capablanca"), "e5"))
