"""A user's `think`, which counts its work through `Effort.spend`, and stopping any search."""

import contextvars
import itertools
from contextlib import ExitStack, suppress

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard.search import effort as effort_module
from plyboard.search.effort import search_scope

ENOUGH = 50_000


class Counting(TicTacToeGame):
    """It takes steps until it is stopped or has had enough, and picks a move in each."""

    step_cost = 1

    def think(self, moves, effort):
        self.steps, choice = 0, moves[0]
        with suppress(plyboard.Exhausted):
            while self.steps < ENOUGH:
                effort.spend(self.step_cost)
                self.steps += 1
                choice = effort.random.choice(moves)
        return choice


def steps(game, *level, **limits):
    game.best_move(*level, **limits)
    return game.steps


def test_each_level_gets_its_share_of_the_work():
    counts = [steps(Counting(), level) for level in ("easy", "medium", "strong")]
    assert counts == [300, 3_000, 30_000]


def test_the_work_is_the_games_search_work():
    class Slow(Counting):
        search_work = 2_000

    assert [steps(Slow(), level) for level in ("easy", "medium", "strong")] == [20, 200, 2_000]


def test_a_step_may_cost_more_than_one():
    game = Counting()
    game.step_cost = 50
    assert steps(game, "easy") == 6


def test_a_depth_lifts_the_bound_on_work():
    assert steps(Counting(), "easy", depth=2) == ENOUGH


def test_seconds_free_strong_and_only_cut_the_other_levels_short(monkeypatch):
    ticks = itertools.count()  # A clock on which each look takes a millisecond.
    monkeypatch.setattr(effort_module, "perf_counter", lambda: next(ticks) / 1000)
    assert 36_000 < steps(Counting(), "strong", seconds=40) <= 40_000
    assert steps(Counting(), "medium", seconds=40) == 3_000
    assert 900 < steps(Counting(), "medium", seconds=1) <= 1_000
    assert 900 < steps(Counting(), "medium", seconds=1, depth=2) <= 1_000


def test_a_seed_repeats_the_move():
    first, again = ([Counting().best_move("easy", seed=n) for n in range(8)] for _ in range(2))
    assert first == again
    assert len(set(first)) > 1


def test_the_default_search_has_its_own_bounds_after_a_users():
    class Both(Counting):
        def think(self, moves, effort):
            super().think(moves, effort)
            return TicTacToeGame.think(self, moves, effort)

    game = Both()
    for move in ["0|0", "1|0", "0|1", "1|1"]:
        game.play(move)
    assert {game.best_move("medium", seed=n) for n in range(5)} == {"0|2"}


def test_a_think_that_does_not_catch_is_told_to():
    class Careless(TicTacToeGame):
        def think(self, moves, effort):
            effort.spend(10**6)

    with pytest.raises(plyboard.Exhausted, match="catch this in think"):
        Careless().best_move()


def test_a_search_that_begins_after_its_scope_was_left_takes_no_step():
    with search_scope():
        assert steps(Counting(), "easy") == 300
        late_thread = contextvars.copy_context()
    assert late_thread.run(steps, Counting(), "easy") == 0
    assert steps(Counting(), "easy") == 300


@pytest.mark.parametrize("name", plyboard.games())
def test_leaving_the_scope_stops_the_search_of_every_game(name, monkeypatch):
    options = {"backgammon": {"start": "white=24:2,13:5,8:3,6:5 black=24:2,13:5,8:3,6:5 dice=21"}}
    game = plyboard.new(name, **options.get(name, {}))
    before, spend, calls = game.to_json(), plyboard.Effort.spend, []
    scope = ExitStack()

    def spend_and_leave(effort, work=1):
        calls.append(work)
        if len(calls) == 3:
            scope.close()
        spend(effort, work)
        assert len(calls) < 3, "the search went on"

    monkeypatch.setattr(plyboard.Effort, "spend", spend_and_leave)
    with scope:
        scope.enter_context(search_scope())
        assert game.best_move(seconds=10**6, seed=1) in game.legal_moves()
    assert len(calls) >= 3
    assert game.to_json() == before
