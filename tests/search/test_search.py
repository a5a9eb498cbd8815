from dataclasses import dataclass
from functools import cache

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToe, TicTacToeGame
from plyboard import OptionError
from plyboard.search import effort
from tests.toys import Nim, NimGame, Pig, PigGame


@dataclass(frozen=True)
class JudgedTicTacToe(TicTacToe):
    def evaluate(self, player):
        return 0


@dataclass(frozen=True)
class JudgedPig(Pig):
    def evaluate(self, player):
        lead = self.banked[0] - self.banked[1] + self.pot * (1 - 2 * self.mover)
        return lead if player == "ann" else -lead


@dataclass(frozen=True)
class JudgedNim(Nim):
    def evaluate(self, player):
        return 0


@pytest.mark.parametrize("kind", [TicTacToe, JudgedTicTacToe])
@pytest.mark.parametrize("computer", ["x", "o"])
def test_strong_tic_tac_toe_loses_to_no_line_of_play(kind, computer, monkeypatch):
    for name in ("legal_moves", "status", "after"):  # The searches meet the same few positions.
        monkeypatch.setattr(kind, name, cache(getattr(kind, name)))
    stack, seen = [kind()], set()
    while stack:
        position = stack.pop()
        assert position.status().winner in (None, computer)
        moves = position.legal_moves()
        if moves and position.turn == computer:
            moves = [plyboard.Game(position).best_move(seed=len(seen))]
        elif position == kind():
            moves = ["0|0", "0|1", "1|1"]  # Every other opening is one of these, turned.
        stack += {position.after(move) for move in moves} - seen
        seen.update(stack)


@pytest.mark.parametrize("kind", [Pig, JudgedPig])
def test_with_dice_it_banks_a_win_and_rolls_on_a_trifle(kind):
    assert plyboard.Game(kind(30, rolling=False, pot=30)).best_move(seed=1) == "hold"
    behind = kind(30, rolling=False, pot=2, banked=(10, 28))
    assert plyboard.Game(behind).best_move(seed=1, depth=2 if kind is JudgedPig else None) == "roll"


def test_searching_leaves_the_games_dice_alone():
    thought, plain = PigGame(seed=5), PigGame(seed=5)
    thought.best_move("medium")
    assert (thought.play("roll"), thought.position) == (plain.play("roll"), plain.position)


@pytest.mark.parametrize("kind", [Nim, JudgedNim])
def test_three_players(kind):
    assert plyboard.Game(kind(2)).best_move("medium") == 2


@pytest.mark.parametrize(
    "game", [plyboard.new("chess"), PigGame(goal=10**6), plyboard.Game(JudgedPig(999))]
)
def test_the_search_stops_at_its_deadline(game, monkeypatch):
    ticks = iter(range(10**6))  # A clock on which each look takes a millisecond.
    monkeypatch.setattr(effort, "perf_counter", lambda: next(ticks) / 1000)
    assert game.best_move(seconds=1) in game.legal_moves()
    assert 900 < next(ticks) <= 1000


def test_no_time_still_gives_a_move_and_a_finished_game_none():
    game = NimGame(sticks=2)
    assert game.best_move(seconds=0) in (1, 2)
    game.play(2)
    assert game.best_move() is None


@pytest.mark.parametrize("bad", [{"level": "hard"}, {"seconds": -1}, {"depth": 0}, {"seed": []}])
def test_bad_arguments(bad):
    with pytest.raises(OptionError):
        TicTacToeGame().best_move(**bad)
