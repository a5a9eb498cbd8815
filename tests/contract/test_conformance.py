"""Every game goes through the kit, and the kit catches games that break the contract."""

from dataclasses import dataclass

import pytest

import plyboard
from plyboard.game.catalog import BUILT_IN
from plyboard.testing import check_game
from tests.toys import NimGame, PigGame, TicTacToe, TicTacToeGame


@pytest.mark.parametrize(
    ("cls", "options"),
    [
        (TicTacToeGame, {}),
        (PigGame, {}),
        (PigGame, {"seed": None}),
        (PigGame, {"chance": "manual"}),
        (NimGame, {}),
    ],
)
def test_toys_conform(cls, options):
    check_game(cls, games=10, **options)


@pytest.mark.parametrize("name", [entry.name for entry in BUILT_IN])
def test_built_in_games_conform(name):
    check_game(name, games=1, plies=30)


@dataclass(frozen=True)
class BadNotation(TicTacToe):
    def format_move(self, move):
        return "mark"


@dataclass(frozen=True)
class Repeats(TicTacToe):
    def legal_moves(self):
        return super().legal_moves() * 2


@dataclass(frozen=True)
class Stuck(TicTacToe):
    def legal_moves(self):
        return super().legal_moves() if self.marks.count(".") > 7 else []


@dataclass(frozen=True)
class Mutates(TicTacToe):
    def after(self, move):
        object.__setattr__(self, "marks", super().after(move).marks)
        return self


class Faulty(plyboard.Game):
    name = "faulty"

    def __init__(self, *, kind):
        super().__init__(globals()[kind](), kind=kind)


class Forgetful(plyboard.Game):
    name = "forgetful"

    def __init__(self, *, first="x"):
        super().__init__(TicTacToe(first))


@pytest.mark.parametrize(
    ("kind", "complaint"),
    [
        ("BadNotation", "ambiguous"),
        ("Repeats", "listed twice"),
        ("Stuck", "until the game is over"),
        ("Mutates", "must not change the position"),
    ],
)
def test_the_kit_catches_faults(kind, complaint):
    with pytest.raises((AssertionError, plyboard.PlyboardError), match=complaint):
        check_game(Faulty, kind=kind)


def test_the_kit_catches_an_option_that_is_not_saved():
    with pytest.raises(AssertionError, match="first"):
        check_game(Forgetful)
