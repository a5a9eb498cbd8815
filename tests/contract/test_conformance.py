"""Every game goes through the kit, and the kit catches games that break the contract."""

import re
from dataclasses import dataclass, field

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToe, TicTacToeGame
from plyboard.game.catalog import BUILT_IN
from plyboard.testing import check_game
from tests.toys import NimGame, PigGame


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


@dataclass(frozen=True)
class NeverDrawn(TicTacToe):
    def status(self):
        return status if (status := super().status()).winners else plyboard.Status()


@dataclass(frozen=True)
class NoWinner(TicTacToe):
    def status(self):
        return plyboard.Status("won") if super().status().winners else super().status()


@dataclass(frozen=True)
class Yields(TicTacToe):
    def legal_moves(self):
        yield from super().legal_moves()


@dataclass(frozen=True)
class HoldsAList(TicTacToe):
    notes: list = field(default_factory=list)


@dataclass(frozen=True)
class NoReturn(TicTacToe):
    def after(self, move):
        super().after(move)


@dataclass(frozen=True)
class NoValue(TicTacToe):
    def evaluate(self, player):
        return None


@dataclass(frozen=True)
class RollsForEver(TicTacToe):
    turn: str = plyboard.CHANCE

    def after(self, move):
        return self


@dataclass(frozen=True)
class Named(TicTacToe):
    def to_square(self, coord):
        return "abc"[int(coord[2])] + "321"[int(coord[0])]

    def from_square(self, square):
        names = {self.to_square(coord): coord for coord in self.to_board()}
        return names.get(square) or super().from_square(square)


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
        ("NeverDrawn", "until the game is over"),
        ("NoWinner", "has winners exactly when"),
        ("Yields", "must return a list"),
        ("HoldsAList", "tuples for lists"),
        ("NoReturn", "must return the next position"),
        ("NoValue", "must give a number"),
        ("RollsForEver", "still CHANCE"),
        ("Mutates", "must not change the position"),
    ],
)
def test_the_kit_catches_faults(kind, complaint):
    with pytest.raises((AssertionError, plyboard.PlyboardError), match=complaint):
        check_game(Faulty, kind=kind)


def test_the_kit_catches_an_option_that_is_not_saved():
    with pytest.raises(AssertionError, match="first"):
        check_game(Forgetful)
    with pytest.raises(plyboard.OptionError, match="the option first must be passed on"):
        Forgetful(first="o").to_json()


def test_faulty_rules_are_named_in_play_too():
    game = Faulty(kind="NoReturn")
    with pytest.raises(plyboard.PlyboardError, match="next position"):
        game.play("1|1")
    assert game.history == ()
    with pytest.raises(plyboard.PlyboardError, match="there is no move"):
        Faulty(kind="NeverDrawn").best_move("medium", seed=1)


def test_a_game_that_names_its_squares_is_played_by_those_names():
    game = Faulty(kind="Named")
    assert (game.play("a3").move, game.play("1|1").text) == ("0|0", "b2")
    assert str(game.why_illegal(("a3",))).startswith("'a3' is not a legal move")
    check_game(Faulty, kind="Named")


def test_each_player_has_a_colour_whoever_is_on_the_board():
    def colours(marks):
        return set(re.findall(r'fill="(#\w+)"', TicTacToe("x", marks).svg()))

    x, o, both = map(colours, ("x........", "o........", "xo......."))
    assert (x != o, x | o) == (True, both)
