"""What a position answers."""

import pytest

import plyboard
from plyboard import (
    CoordError,
    Item,
    Status,
)
from plyboard.match3 import Match3Game, Match3Position
from tests.match3.helpers import SMALL


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ({}, ("playing", (), None)),
        ({"move_limit": 1}, ("won", ("player",), "move-limit")),
        ({"target": 30}, ("won", ("player",), "target")),
        ({"move_limit": 1, "target": 30}, ("won", ("player",), "target")),
        ({"move_limit": 1, "target": 9000}, ("lost", (), "move-limit")),
    ],
)
def test_endings(options, status):
    game = Match3Game(start=SMALL, seed=1, **options)
    game.play("0|2-1|2")
    assert game.status() == Status(*status, (game.score,))
    assert bool(game.position.legal_moves()) == (not options)


def test_the_class_knows_its_only_player():
    assert (Match3Position.players, Match3Position.turn) == (("player",), "player")


def test_piece_at():
    position = Match3Position.from_text("rrgp/gbrp/byoy")
    assert (position.piece_at("1|3"), position.piece_at("2|0")) == (Item("purple"), Item("blue"))
    with pytest.raises(CoordError, match="not on the 3x4 board"):
        position.piece_at("3|0")


def test_perft_counts_what_playing_gives_and_stops_at_the_move_limit():
    position = Match3Game(rows=5, cols=5, seed=1, move_limit=2).position
    replies = [len(position.after(move).legal_moves()) for move in position.legal_moves()]
    assert (plyboard.perft(position, 2), plyboard.perft(position, 3)) == (sum(replies), 0)
