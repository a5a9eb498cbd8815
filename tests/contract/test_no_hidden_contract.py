"""A user's classes may use any private name, also those that the library uses on its own games."""

import io
import pickle
from dataclasses import dataclass

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToe, TicTacToeGame
from plyboard import Game, Position
from plyboard.game.library import LibraryGame
from plyboard.game.timeline import Timeline
from plyboard.rules.library import LibraryPosition
from plyboard.testing import check_game
from tests.toys import Pig

STANDARD = {"_abc_impl", "_is_protocol", "_repr_svg_"}


def private_names(*owners):
    names = {name for owner in owners for name in dir(owner)}
    return {name for name in names if name[0] == "_" and "__" not in name} - STANDARD


# Every hook and field of the library's own classes, also with an underscore where it has none,
# and some more that a game's author is likely to think of.
TIMELINE = Timeline(TicTacToe(), plyboard.RandomSource(), rolls_by_hand=False, has_endings=False)
NAMES = sorted(
    private_names(LibraryPosition, LibraryGame, TIMELINE, plyboard.new("chess"))
    | {f"_{name}" for name in dir(TIMELINE) if name[0] != "_"}
    | {"_check", "_given", "_narrow", "_only", "_options", "_routes", "_seen", "_text"}
)


def never_called(*args, **kwargs):
    raise AssertionError("the library called a user's private helper")


def with_helpers(cls):
    for name in NAMES:
        setattr(cls, name, never_called)
    return cls


def with_fields(cls):
    cls.__annotations__ = dict.fromkeys(NAMES, str)
    for name in NAMES:
        setattr(cls, name, "mine")
    return dataclass(frozen=True)(cls)


@with_helpers
class MarksWithHelpers(TicTacToe):
    pass


@with_fields
class MarksWithFields(TicTacToe):
    pass


@with_helpers
class PigWithHelpers(Pig):
    pass


@with_helpers
class GameWithHelpers(Game):
    name = "with_helpers"

    def __init__(self):
        super().__init__(MarksWithHelpers())


class GameWithFields(Game):
    name = "with_fields"

    def __init__(self):
        vars(self).update(dict.fromkeys(NAMES, "mine"))
        super().__init__(MarksWithFields())


@with_helpers
class DiceWithHelpers(Game):
    name = "dice_with_helpers"

    def __init__(self, *, seed=1):
        super().__init__(PigWithHelpers(20), seed=seed)


def test_the_names_cover_the_hooks():
    assert {"_step", "_features", "_state", "_cue", "_timeline", "_plies", "_draw"} <= set(NAMES)


def test_position_and_game_have_no_private_name_to_collide_with():
    assert private_names(Position, Game, TicTacToeGame()) == set()


@pytest.mark.parametrize("cls", [GameWithHelpers, GameWithFields, DiceWithHelpers])
def test_such_a_game_conforms(cls):
    check_game(cls, games=3)


@pytest.mark.parametrize("cls", [GameWithHelpers, GameWithFields])
def test_such_a_game_gets_all_that_others_do(cls, registry):
    plyboard.register(cls)
    game = cls()
    for move in ("0|0", ("1|0",), {"to": "0|1"}, ["1|1"]):
        game.play(move)
    assert game.why_illegal(("0|0",)).reason == "illegal"
    assert game.legal_moves("0|2") == ["0|2"]
    assert game.next_coords(["0|2"]).moves == ("0|2",)
    assert game.best_move(seed=1) == "0|2"
    assert plyboard.perft(game.position, 2) == 4 * 4  # One of the five moves ends the game.
    assert game.view()["last_ply"]["text"] == "1|1"
    assert game.svg().startswith("<svg")
    assert (game.resign().text, game.status().winner) == ("resign", "o")
    assert game.undo().action.name == "resign"
    assert pickle.loads(pickle.dumps(game.copy())).history == game.history

    (record,) = plyboard.read(io.StringIO(game.to_json()))
    assert [node.position.marks.count(".") for node in record.main_line()] == [8, 7, 6, 5]
    plyboard.BoardHost(game).handle({"type": "play", "move": "0|2", "version": 0})
    assert game.status().winner == "x"


def test_a_users_fields_keep_their_values():
    game = GameWithFields()
    game.play("1|1")
    game.undo()
    game.redo()
    for owner in (game, game.copy(), game.position):
        assert {getattr(owner, name) for name in NAMES} == {"mine"}


@pytest.mark.parametrize("cls", [GameWithHelpers, GameWithFields])
def test_such_a_game_can_be_learnt(cls):
    pytest.importorskip("pettingzoo")
    env = plyboard.env(cls)
    env.reset(seed=1)
    assert env.last()[0]["action_mask"].sum() == 9
