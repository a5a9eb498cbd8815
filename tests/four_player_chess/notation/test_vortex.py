"""Vortex's FEN, hash and packed moves."""

import pytest

import plyboard
from plyboard import IllegalMoveError, ParseError
from plyboard.four_player_chess import FourPlayerChessPosition
from tests.four_player_chess.helpers import VORTEX, play


def test_the_fen_of_vortex():
    position = play(VORTEX, moves="e4").position
    assert position.to_text().startswith("X,X,X,yR,yN,yB,yQ,yK,yB,yN,yR,X,X,X/")
    assert position.to_text().endswith(",rR,X,X,X b KQKQKQKQ e3 0 1")
    with pytest.raises(ParseError, match="does not tell Blue, Yellow and Green apart"):
        FourPlayerChessPosition.from_text(position.legacy_fen())


def test_the_old_fen_is_read_for_the_start():
    start = play(VORTEX).position
    old = start.legacy_fen()
    assert old.startswith("XXXrnbqkbnrXXX/XXXppppppppXXX/XXX8XXX/rp10pr/")
    assert FourPlayerChessPosition.from_text(old.replace(" r ", " w ")) == start


def test_the_hash_and_the_packed_move_are_those_of_4chess():
    position = play(VORTEX).position
    assert position.zobrist_hash() == 15061555033370197568
    assert position.pack(position.parse_move("e4")) == 77330
    assert str(position.unpack(77330)) == "e2e4"
    with pytest.raises(IllegalMoveError, match="wrong flag"):
        position.unpack(77330 - (1 << 16))


@pytest.mark.parametrize(
    ("pieces", "move", "packed", "flags"),
    [
        ("rRk1", "O-O", 7 | 9 << 8 | 2 << 16, "k"),
        ("rRd1", "O-O-O", 7 | 5 << 8 | 3 << 16, "q"),
        ("rPe13", "e14=N", 172 | 186 << 8 | 8 << 16 | 2 << 20, "p"),
        ("rPe13 yNd14", "exd14", 172 | 185 << 8 | 12 << 16 | 5 << 20, "m"),
        ("rRe1 bPe4", "Rxe4", 4 | 46 << 8 | 4 << 16, "c"),
    ],
)
def test_flags_and_taking_each_back(pieces, move, packed, flags):
    game = play(VORTEX, pieces)
    ply = game.play(move)
    assert (ply.before.pack(ply.move), ply.details.flags) == (packed, flags)
    assert plyboard.load(game.to_vortex()).history == game.history


def test_elimination_leaves_the_castling_rights_in_the_fen():
    game = play(VORTEX)
    game.resign("blue")
    assert game.fen().split()[2] == "KQKQKQKQ"
