"""What follows a swap: worked examples, and what holds for every board and seed."""

from hypothesis import given

from plyboard import RandomSource
from plyboard.match3 import Match3Game
from tests.match3.helpers import OPTIONS, apply_step, gems_of, in_runs, swapped, swaps


@given(OPTIONS)
def test_the_steps_rebuild_the_board(options):
    game = Match3Game(points_per_gem=7, **options)
    for number in range(6):
        move, score = game.best_move("random", seed=number), game.score
        gems = swapped(gems_of(game), move.origin, move.target)
        result = game.swap(move.target, move.origin)
        for depth, step in enumerate(result.steps, 1):
            assert sorted(step.cleared) == sorted(in_runs(gems))
            assert set().union(*step.matches) == set(step.cleared)
            assert step.points == len(step.cleared) * 7 * depth
            apply_step(gems, step)
        assert game.score - score == result.points == sum(step.points for step in result.steps)
        assert (gems != gems_of(game)) == result.shuffled
        assert not (result.shuffled and swaps(gems))


def test_a_cascade_that_reaches_the_limit_ends_in_a_shuffle(monkeypatch):
    monkeypatch.setattr("plyboard.match3.engine.cascade.MAX_CASCADE", 2)
    game = Match3Game(rows=20, cols=20, kinds=["a", "b", "c"], seed=1)
    result = game.play(game.legal_moves()[-1]).details
    assert (len(result.steps), result.shuffled, in_runs(gems_of(game))) == (2, True, set())


def test_a_gem_in_two_runs_counts_once():
    game = Match3Game(start=["ygrb", "borg", "rrbr", "goyp"], seed=1)
    step = game.swap("2|2", "2|3").steps[0]
    assert step.matches == (("2|0", "2|1", "2|2"), ("0|2", "1|2", "2|2"))
    assert (len(step.cleared), step.points) == (5, 50)
    assert step.fallen == (("1|0", "2|0"), ("0|0", "1|0"), ("1|1", "2|1"), ("0|1", "1|1"))
    assert [coord for coord, _ in step.spawned] == ["0|0", "0|1", "0|2", "1|2", "2|2"]


def test_new_gems_come_from_the_generator_by_column_from_the_top():
    game, source = Match3Game(start=["ygrb", "borg", "rrbr", "goyp"], seed=9), RandomSource(9)
    spawned = game.swap("2|2", "2|3").steps[0].spawned
    assert [kind for _, kind in spawned] == [source.choice(game.options["kinds"]) for _ in range(5)]


def test_a_start_keeps_its_runs_until_the_first_swap():
    game = Match3Game(start=["rrg", "gbr", "ooo"], seed=1)
    assert game.find_matches() == (("2|0", "2|1", "2|2"),)
    assert game.swap("0|2", "1|2").steps[0].points == 60
