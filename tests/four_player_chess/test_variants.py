"""The set-ups."""

import pytest

from plyboard.four_player_chess import FourPlayerChessGame
from tests.four_player_chess.helpers import coord


@pytest.mark.parametrize(
    ("setup", "kings"),
    [
        (None, "h1 a8 h14 n8"),
        ("modern", "h1 a7 g14 n8"),
        ("classic", "h1 a8 g14 n7"),
        ("by", "h1 a7 h14 n7"),
        ("byg", "h1 a7 h14 n8"),
        ("rg", "g1 a8 g14 n8"),
    ],
)
def test_setups(setup, kings):
    game = FourPlayerChessGame(variant="4player", setup=setup)
    assert [game.position.royals(player)[0] for player in game.players] == list(
        map(coord, kings.split())
    )
    assert (len(game.board), len(game.board.items())) == (160, 64)
