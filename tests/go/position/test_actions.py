"""Set-ups, marks and forced moves."""

from hypothesis import given
from hypothesis import strategies as st

import plyboard
from plyboard import CoordError, IllegalMoveError, OptionError, ParseError
from plyboard.go import GoGame
from tests.go.helpers import played, rows


def test_set_up_and_playing_out_of_turn_are_saved_and_undone():
    game = GoGame(size=3, setup={"A3": "white", "B3": "black"})
    assert game.turn == "white"
    game.set_turn("black")
    game.play("A2")
    game.set_up({"B3": None, "A2": "white", "C1": "black"})
    loaded = plyboard.load(game.to_json())
    assert (rows(loaded), loaded.captures["black"]) == (["...", "w..", "..b"], 1)
    loaded.undo()
    assert rows(loaded) == [".b.", "b..", "..."]


@given(
    st.sampled_from(["toggle-dead", "toggle-seki", "mark-dead", "set-up", "set-turn", "force"]),
    st.sampled_from([None, "black"]),
    st.lists(st.sampled_from(["A1", "0|0", "pass", "white", "b1/2", "3/3/3", 1, 0.5]), max_size=2),
    st.sampled_from(["A1", "A1 pass pass"]),
)
def test_any_action_is_refused_or_saved(name, player, args, moves):
    game = played(moves, size=2, rules="japanese")
    before = game.to_json()
    try:
        game.act(plyboard.Action(name, player, args))
    except (IllegalMoveError, OptionError, CoordError, ParseError):
        assert game.to_json() == before
    else:
        assert plyboard.load(game.to_json()).view() == game.view()
        assert GoGame(start=game.position).position == game.position


def test_marks_that_change_nothing_repeat_no_position():
    game = played("A1 pass pass", size=3)
    before = game.repetitions()
    game.mark_dead([])
    assert game.repetitions() == before
