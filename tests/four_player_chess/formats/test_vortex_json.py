"""The JSON that Vortex Chess saves."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plyboard
from plyboard import ParseError
from tests.four_player_chess.helpers import OPENING, VORTEX, alive, games, play


@pytest.mark.parametrize("seed", [2, 3])
def test_the_json_of_vortex_comes_back_with_its_history(seed):
    game = games(VORTEX, seed)
    loaded = plyboard.load(json.dumps(game.to_vortex({"createdAt": "2026-01-01"})))
    assert alive(game) != "rbyg"
    assert [ply.after for ply in loaded.history] == [ply.after for ply in game.history]


def test_the_json_of_one_move():
    save = play(VORTEX, moves="e4").to_vortex()
    (entry,) = save["history"]
    assert (save["board"][7], save["board"][98], save["enPassant"], save["turn"]) == (6, 14, 32, 1)
    assert sum(save["validSquares"]) == 160
    assert entry["move"] == {
        "from": "e2",
        "to": "e4",
        "piece": "p",
        "flags": "b",
        "san": "e4",
        "color": "r",
    }
    assert save["positionCounts"][0] == {"hash": "15061555033370197568", "count": 1}


def test_only_the_variant_and_the_board_are_needed():
    loaded = plyboard.load({"variant": "4player", "board": play(VORTEX).to_vortex()["board"]})
    assert (loaded.board, loaded.fen().split()[1:]) == (
        play(VORTEX).board,
        ["r", "-", "-", "0", "1"],
    )


def test_a_save_of_two_players_loads_as_chess():
    home = [4, 2, 3, 5, 6, 3, 2, 4]
    board = [*home, *[1] * 8, *[0] * 32, *[9] * 8, *(code + 8 for code in home)]
    board[12], board[28] = 0, 1
    rights = [{"kingside": True, "queenside": True}] * 2
    undo = {"turn": 0, "castling": rights, "epSquare": None, "captured": 0, "fullmoveNumber": 1}
    entry = {"moveInt": 12 | 28 << 8 | 1 << 16, "san": "e4", "player": 0, "undo": undo}
    save = {
        "variant": "standard@v1",
        "board": board,
        "turn": 1,
        "castling": rights,
        "enPassant": 20,
    }
    game = plyboard.load(save | {"history": [entry]})
    assert (game.name, game.fen()) == (
        "chess",
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
    )
    assert game.undo().text == "e4"
    assert plyboard.load(save).position == game.redo().after


def test_a_history_that_does_not_lead_to_the_board_is_refused():
    with pytest.raises(ParseError, match="do not lead to its board"):
        plyboard.load(play(VORTEX, moves=OPENING).to_vortex() | {"turn": 3})


@given(st.data())
def test_a_damaged_json_save_raises_only_our_error(data):
    save = play(VORTEX, moves="e4").to_vortex()
    part = data.draw(st.sampled_from([save, save["history"][0], save["history"][0]["undo"]]))
    junk = st.sampled_from([None, -1, 2**31, 5 << 16, "x", 1.5, [], [7], [{}], {"a": 1}, True])
    part[data.draw(st.sampled_from(sorted(part)))] = data.draw(junk)
    try:
        assert plyboard.load(save).name == "four_player_chess"
    except ParseError:
        return


@pytest.mark.parametrize(
    ("turn", "pieces", "moves"),
    [
        ("red", "rPe2 bPd4", "e2e4 d4e3"),
        ("blue", "bPb5 yPd6", "b5d5 d6c5"),
        ("yellow", "yPj13 gPk11", "j13j11 k11j12"),
        ("green", "gPm10 rPk9", "m10k10 k9l10"),
    ],
)
def test_a_pawn_that_was_taken_en_passant_is_back_at_the_start(turn, pieces, moves):
    loaded = plyboard.load(play(VORTEX, pieces, moves, turn).to_vortex())
    assert loaded.last_ply.details.flags == "e"
    assert loaded.history[0].before.to_board() == play(VORTEX, pieces).board
