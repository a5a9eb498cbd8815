"""A user's game gets its types from its position's annotations."""

from dataclasses import dataclass
from typing import assert_type

from examples.tactics import TacticsGame
from examples.tic_tac_toe import TicTacToeGame
from plyboard import FrozenBoard, Game, Item, Position
from tests.toys import Nim, PigGame


@dataclass(frozen=True)
class Taking:
    sticks_left: int


class DescribedNim(Nim):
    def describe(self, move: int) -> Taking:
        return Taking(self.sticks - move)

    def piece_at(self, square: str) -> str:
        return super().piece_at(square) or " "


class WithAttributes(Position[int]):
    players = ("solver",)
    turn = "solver"


@dataclass(frozen=True)
class WithFields(Position[int]):
    players: tuple[str, ...]
    turn: str


class WithProperties(Position[int]):
    @property
    def players(self) -> tuple[str, ...]:
        return ("solver",)

    @property
    def turn(self) -> str:
        return "solver"


def any_position(position: Position[int]) -> None:
    assert_type(position.players, tuple[str, ...])
    assert_type(position.turn, str)
    position.turn = "solver"  # type error: read-only


def with_the_defaults(noughts: TicTacToeGame, pig: PigGame, tactics: TacticsGame) -> None:
    assert_type(noughts.play("0|0").move, str)
    assert_type(noughts.play("0|1").details, object)
    assert_type(noughts.piece_at("0|0"), Item | None)
    assert_type(pig.history[0].move, str | int | None)
    assert_type(pig.piece_at("0|0"), int | None)
    assert_type(pig.position.piece_at("0|0"), int | None)
    assert_type(pig.board, FrozenBoard[int])
    assert_type(tactics.piece_at("1|1"), Item | None)


def with_overrides(game: Game[DescribedNim]) -> None:
    ply = game.play(1)
    assert_type(ply.move, int)
    assert_type(ply.details, Taking)
    assert_type(game.history[0].details, Taking | None)
    assert_type(game.piece_at("0|0"), str)
    print(ply.details.sticks)  # type error: attribute
    ply.after.sticks = 0  # type error: read-only
    game.best_move("hard")  # type error: argument
