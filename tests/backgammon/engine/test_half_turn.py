"""A turn that is played one checker or one click at a time."""

import random

import pytest

from plyboard.backgammon import VARIANTS
from plyboard.backgammon.engine.dice import without
from plyboard.backgammon.engine.plays import sides_after
from plyboard.backgammon.engine.steps import steps_of
from plyboard.rules.library import state_of
from tests.backgammon.helpers import (
    CUSTOM,
    START,
    at,
    manual,
    rolled_positions,
    scattered_position,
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


def can_finish(position, made, dice):
    """Whether some dice can all be played after some steps, by trying every order."""
    variant, sides = position.variant, sides_after(state_of(position), made)
    return not dice or any(
        can_finish(position, (*made, step), without(dice, die))
        for die in set(dice)
        for step in steps_of(variant, *sides, die)
    )


@pytest.mark.parametrize("variant", [*VARIANTS.values(), *CUSTOM], ids=lambda each: each.name)
def test_the_steps_on_offer_are_those_after_which_the_turn_can_be_finished(variant):
    rng = random.Random(variant.name)
    for position in (scattered_position(variant, rng) for _ in range(150)):
        turn = position.half_turn()
        while dice := turn.dice_left:
            sides = sides_after(state_of(position), turn.steps)
            expected = [
                step
                for die in sorted(set(dice))
                for step in steps_of(variant, *sides, die)
                if can_finish(position, (*turn.steps, step), without(dice, die))
            ]
            assert turn.next_steps() == expected, (position, turn)
            turn = turn.step(*rng.choice(expected)[:2])
        assert turn.move in position.legal_moves()


def test_earlier_questions_do_not_change_where_clicks_lead():
    clicks = ["13", "9", "24", "20", "9", "5", "8", "4"]
    questions = [clicks[:count] for count in range(9)] + [["24", "20", "20"], ["13", "9", "6", "1"]]
    game = manual(start=f"{START} dice=44")
    for clicked in random.Random(1).choices(questions, k=60):
        assert game.next_coords(clicked) == manual(start=f"{START} dice=44").next_coords(clicked)
