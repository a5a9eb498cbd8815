"""Playing, undoing and rolling, in games written as a user would."""

import copy
import json
import pickle
import random

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToe, TicTacToeGame
from plyboard import CHANCE, Action, IllegalMoveError, OptionError, Status
from tests.toys import NimGame, PigGame


def rolls(game):
    return [ply.move for ply in game.history if ply.player == CHANCE]


def test_play_undo_redo():
    game = TicTacToeGame()
    assert game.undo() is game.redo() is game.last_ply is None
    first, second = game.play("1|1"), game.play(["0|0"])
    assert (first.player, second.move, second.before) == ("x", "0|0", first.after)
    assert (game.undo(), game.can_redo, game.redo()) == (second, True, second)
    game.undo()
    game.play({"to": "2|2"})
    assert not game.can_redo
    game.reset()
    assert (game.history, game.position) == ((), TicTacToe())


def test_refusals_say_why_and_offer_moves():
    game = TicTacToeGame()
    game.play("1|1")
    with pytest.raises(IllegalMoveError, match=r"'1\|1' is not a legal move for o; nearest"):
        game.play("1|1")
    with pytest.raises(IllegalMoveError, match="turn of o, not x") as refusal:
        game.play("0|0", player="x")
    assert pickle.loads(pickle.dumps(refusal.value)).reason == "out-of-turn"
    assert not game.is_legal(Action("resign", "o"))
    assert len(game.history) == 1


def test_the_positions_own_move_is_recorded():
    assert type(NimGame().play(True).move) is int


def test_resigning_and_agreeing():
    game = TicTacToeGame()
    game.resign(reason="timeout")
    assert game.status() == Status("won", ("o",), "timeout")
    assert (game.legal_moves(), game.actions("x")) == ((), ())
    assert game.why_illegal("0|0").reason == "game-over"
    game.undo()
    assert game.actions("o") == (Action("resign", "o"),)
    game.agree_draw()
    assert TicTacToeGame.from_json(game.to_json()).status() == Status("draw", (), "agreement")
    game.undo()
    with pytest.raises(IllegalMoveError, match="does not take"):
        game.act(Action("shuffle"))
    with pytest.raises(OptionError, match="choose from x, o"):
        game.resign("z")


def test_three_players_go_on_after_one_resigns():
    game = NimGame()
    game.resign("green")
    game.play(1)
    assert (game.turn, game.status().is_over) == ("blue", False)
    game.resign()
    assert game.status().winner == "red"
    while game.undo():
        pass
    game.play(1)
    assert game.turn == "green"


def test_seeded_dice_are_mulberry32_and_undo_rewinds_them():
    game = PigGame(seed=1)
    assert (game.can_undo, game.last_ply) == (False, None)
    for _ in range(4):
        game.play("roll")
        assert game.undo().move == "roll"
        game.play("roll")
    assert rolls(game) == [4, 1, 4, 6, 6, 2]


def test_a_game_reloaded_at_every_move_rolls_the_same():
    kept, reloaded = PigGame(seed="x"), PigGame(seed="x")
    for _ in range(20):
        kept.play("roll")
        reloaded.play("roll")
        reloaded = PigGame.from_json(reloaded.to_json())
    assert rolls(kept) == rolls(reloaded)


def test_without_a_seed_undo_rolls_afresh_and_redo_does_not():
    game, state, seen = PigGame(), random.getstate(), set()
    for _ in range(60):
        game.play("roll")
        before = rolls(game)
        game.undo()
        game.redo()
        assert rolls(game) == before
        seen.add(tuple(before))
        game.undo()
    assert len(seen) > 1
    assert random.getstate() == state


def test_a_client_cannot_pick_its_dice():
    assert not PigGame(seed=1).is_legal(6)


def test_manual_rolls_are_played_and_undone_alone():
    game = PigGame(chance="manual")
    assert (game.turn, list(game.legal_moves())) == (CHANCE, [1, 2, 3, 4, 5, 6])
    for move in ("5", "roll", 3):
        game.play(move)
    assert (game.undo().move, game.turn, game.position.pot) == (3, CHANCE, 5)


def test_a_view_is_plain_and_has_no_seed():
    game = PigGame(seed=918273645)
    game.play("hold")
    view = game.view()
    assert "918273645" not in json.dumps(view)
    assert view["legal_moves"][0] == {"move": "roll", "text": "roll", "coords": []}
    assert view["last_ply"]["move"] == "hold"


def test_very_long_games_copy_and_pickle():
    game = plyboard.new("chess", draw_rules=False)
    for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 1500:
        game.play(move)
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert (len(twin.history), twin.repetitions()) == (6000, 1501)
        twin.undo()
        assert twin.repetitions() == 1500
