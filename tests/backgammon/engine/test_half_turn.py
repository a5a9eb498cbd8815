"""A turn that is played one checker or one click at a time."""

import random

import pytest

from tests.backgammon.helpers import (
    CUSTOM,
    START,
    at,
    manual,
    rolled_positions,
)


def clicked_plays(game, clicked=()):
    coords, moves = game.next_coords(clicked)
    assert bool(coords) != bool(moves), "a click must lead on, or finish the turn"
    return set(moves).union(*(clicked_plays(game, (*clicked, coord)) for coord in coords))


@pytest.mark.parametrize("variant", ["backgammon", "hypergammon", CUSTOM[0], CUSTOM[3]], ids=str)
def test_clicks_reach_exactly_the_legal_plays(variant):
    small = [p for p in rolled_positions(variant, 3, 2) if len(p.legal_moves()) < 10]
    for position in random.Random(1).sample(small, 12):
        assert clicked_plays(manual(start=position)) == set(position.legal_moves())
        assert position.half_turn().plays() == list(position.legal_moves())


def test_clicks_come_in_any_order():
    game = manual(start=f"{START} dice=31")
    assert game.next_coords().coords == ("0|11", "0|0", "1|4", "1|6")
    assert game.next_coords(["13"]).coords == ("1|2",)
    move = game.position.parse_move("8/5 6/5")
    assert game.next_coords(["6", "5", "8", "5"]) == ((), (move,))
    assert game.next_coords(["8", "5", "6", "5"]) == ((), (move,))
    assert game.next_coords(["8", "2"]) == game.next_coords(["0|13", "5"]) == ((), ())
    assert move in game.legal_moves("6")


def test_a_half_turn_offers_only_steps_that_leave_the_rest_playable():
    turn = at("white=3:1 black=1:2 dice=61").half_turn()
    assert list(map(str, turn.next_steps())) == ["3/2"]
    with pytest.raises(ValueError, match="both dice"):
        turn.step(3, 0)
    done = turn.step(3, 2).step(2, 0)
    assert (turn.move, str(done.move), done.undo().dice_left) == (None, "3/2/off", (6,))


def test_bearing_off_by_either_die_takes_the_smaller():
    turn = at("white=2:2 black=1:2 dice=64").half_turn()
    assert [step.die for step in turn.next_steps()] == [4, 6]
    assert turn.step(2, 0).dice_left == (6,)


def test_two_dice_left_of_a_double_stay_two():
    turn = at(f"{START} dice=44").half_turn().step(13, 9).step(24, 20)
    assert turn.dice_left == (4, 4)
    assert turn.to_board().get_item("1|3").data == 1
    assert all(len(play) == 4 and "24/20" in str(play) for play in turn.plays())
