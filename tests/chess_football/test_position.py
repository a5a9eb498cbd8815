"""What a position answers."""

import pytest

import plyboard
from plyboard import Board, CoordError, Item
from plyboard.chess_football import (
    ChessFootballGame,
    ChessFootballMove,
    ChessFootballPosition,
    from_square,
    to_square,
)
from tests.chess_football.helpers import START, pitch
from tests.chess_football.traces import TRACES, new_game


def test_exactly_the_listed_moves_are_legal_and_text_round_trips():
    game, squares = new_game(TRACES[1]), list(Board(12, 9))
    for number, (action, *_) in enumerate(TRACES[1]["steps"][:60]):
        position = game.position
        assert ChessFootballPosition.from_text(position.to_text(), offside=True) == position
        if number % 10 == 0:
            origins = {position.ball, *game.board.find_coords()}
            tried = [
                ChessFootballMove(k, a, b)
                for k in ("move", "pass")
                for a in origins
                for b in squares
            ]
            legal = {move for move in tried if position.why_illegal(move) is None}
            assert legal == set(position.legal_moves()[:-1])
        if action != "kickoff":
            game.play(action)


def test_targets_ignore_the_turn_and_the_ball():
    position = ChessFootballGame().position
    assert from_square("E6") in position.move_targets("E7")
    assert set(map(to_square, position.move_targets("E11"))) == {"D11", "F11", "D12", "E12", "F12"}
    assert len(position.pass_targets("E11")) == 8
    with pytest.raises(CoordError, match="no piece on A1"):
        position.move_targets("A1")


def test_piece_at():
    position = ChessFootballGame().position
    assert position.piece_at("e7") == position.piece_at("5|4") == Item("queen", "black")
    assert position.piece_at("E8") is None
    with pytest.raises(CoordError, match="not on the pitch"):
        position.piece_at("J1")


def test_the_key_leaves_out_only_the_number_of_the_turn():
    start = ChessFootballPosition.from_text(START)
    later = ChessFootballPosition.from_text(START.replace("0:0 1", "0:0 9"))
    assert (start == later, start.key == later.key) == (False, True)
    for fields in (
        "E5 5 - - - 0:0",
        "E6 4 - - - 0:0",
        "E6 5 A2 - - 0:0",
        "E6 5 - w - 0:0",
        "E6 5 - - w 0:0",
        "E6 5 - - - 1:0",
    ):
        other = ChessFootballPosition.from_text(START.replace("E6 5 - - - 0:0", fields))
        assert other.key != start.key


def test_perft_counts_what_playing_gives_and_stops_at_the_winning_goal():
    position = pitch("RE5", "E5", goals=1).position
    replies = [len(position.after(move).legal_moves()) for move in position.legal_moves()]
    assert replies.count(0) == 2  # The passes to E11 and to E12.
    assert plyboard.perft(position, 2) == sum(replies)
