"""The short cuts that follow the kings, held to the fairy engine's general rules."""

from dataclasses import replace

import pytest

from plyboard import IllegalMoveError
from plyboard.fairy_chess.engine.attacks import is_check
from plyboard.fairy_chess.engine.generation import pseudo_legal
from plyboard.fairy_chess.engine.legality import can_move, is_allowed
from plyboard.four_player_chess.engine import kings
from plyboard.four_player_chess.engine.state import living
from plyboard.rules.library import state_of
from tests.four_player_chess.helpers import VARIANTS, games, play


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("seed", range(2))
def test_what_is_carried_from_move_to_move_is_what_a_fresh_look_finds(variant, seed):
    for ply in games(variant, seed).history:
        state = state_of(ply.before)
        fresh, seats = replace(state), state.tables.seats
        assert kings.seats_in_check(state) == tuple(seat for seat in seats if is_check(fresh, seat))
        assert living(state) == living(fresh)
        for seat in seats:
            assert kings.has_move(state, seat) == can_move(replace(state, seat=seat))
        for move in pseudo_legal(state):
            assert kings.is_legal(state, move) == is_allowed(fresh, move)


def test_a_pinned_piece_moves_only_along_its_line():
    game = play("ffa", "rRh4 yRh10")
    with pytest.raises(IllegalMoveError) as refusal:
        game.play("h4g4")
    assert refusal.value.reason == "king-in-check"
    assert game.play("h4h10").details.points == 5


def test_a_move_may_uncover_a_rivals_check_on_the_partner():
    game = play("teams", "rNg5 bRg3", "g5e6")
    assert kings.seats_in_check(state_of(game.position)) == (game.players.index("yellow"),)


def test_a_pinned_pawn_is_no_way_out_of_stalemate():
    assert play("ffa", "bKa4 bPa5 rRe9", "e9b9").position.is_alive("blue")
    game = play("ffa", "bKa4 bPa5 rRa11 rRe9", "e9b9")
    assert not game.position.is_alive("blue")
    assert game.position.points["blue"] == 20


@pytest.mark.parametrize("times", [2, 3])
def test_the_quickest_repetition_ends_the_game(times):
    there_and_back = "e1f3 a5c6 e14f12 n5l6 f3e1 c6a5 f12e14 l6n5 "
    game = play("ffa", moves=there_and_back * (times - 1), draw_rules={"repetition": times})
    assert game.status().reason == "repetition"
