"""What holds for every board and every seed."""

import json
import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import plyboard
from plyboard.match3 import Match3Game
from plyboard.testing import check_game
from tests.match3.reference import apply_step, gems_of, in_runs, swapped, swaps

SIDES = st.integers(3, 7)
KINDS = st.sampled_from([3, 4, 6, 26]).map(lambda count: [f"gem {n}" for n in range(count)])
OPTIONS = st.fixed_dictionaries(
    {"rows": SIDES, "cols": SIDES, "kinds": KINDS, "seed": st.integers(0, 2**32)}
)


def play(game, count):
    return [game.play(game.best_move("random", seed=1)).details for _ in range(count)]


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


@settings(max_examples=30)
@given(OPTIONS)
def test_there_is_always_a_move_and_never_a_run(options):
    game = Match3Game(**options)
    for number in range(3):
        gems = gems_of(game)
        assert not in_runs(gems)
        assert [(move.origin, move.target) for move in game.legal_moves()] == swaps(gems) != []
        game.shuffle() if number else play(game, 1)


@settings(max_examples=20)
@given(OPTIONS)
def test_exactly_the_listed_swaps_are_legal(options):
    game = Match3Game(**options)
    pairs = [(a, b) for a in game.board for b in game.board.neighbors(a, diagonal=True) if a < b]
    listed = {(move.origin, move.target) for move in game.legal_moves()}
    assert {pair for pair in pairs if game.can_swap(*pair)} == listed


@given(OPTIONS)
def test_the_same_seed_gives_the_same_game(options):
    assert play(Match3Game(**options), 4) == play(Match3Game(**options), 4)


@given(OPTIONS)
def test_undo_restores_the_gems_still_to_drop(options):
    game = Match3Game(**options)
    first = play(game, 3)
    game.shuffle()
    while game.undo():
        pass
    assert play(game, 3) == first


@given(OPTIONS)
def test_a_shuffle_keeps_the_gems(options):
    game = Match3Game(move_limit=5, **options)
    before = Counter(gems_of(game).values())
    game.shuffle()
    assert (Counter(gems_of(game).values()), game.moves_left, game.score) == (before, 5, 0)


def test_a_dead_3x3_board_keeps_its_gems_whenever_a_kind_has_three():
    for cells in product("rgb", repeat=7):
        rows = ["rg" + cells[0], "".join(cells[1:4]), "".join(cells[4:])]
        kinds = Match3Game(start=rows, kinds=list("rgb"), seed=1).kinds()
        counts = Counter("".join(rows))
        if max(counts.values()) <= 5:
            assert Counter(kind for row in kinds for kind in row) == counts


def test_three_kinds_on_the_largest_board():
    game = Match3Game(rows=64, cols=64, kinds=["a", "b", "c"], seed=1)
    before = gems_of(game)
    game.shuffle()
    gems = gems_of(game)
    assert Counter(gems.values()) == Counter(before.values())
    assert sum(gems[at] != before[at] for at in gems) > 2000
    game.play(game.legal_moves()[0])
    assert not in_runs(gems_of(game))
    assert game.legal_moves()


def test_a_cascade_that_reaches_the_limit_ends_in_a_shuffle(monkeypatch):
    monkeypatch.setattr("plyboard.match3.engine.cascade.MAX_CASCADE", 2)
    game = Match3Game(rows=20, cols=20, kinds=["a", "b", "c"], seed=1)
    result = game.play(game.legal_moves()[-1]).details
    assert (len(result.steps), result.shuffled, in_runs(gems_of(game))) == (2, True, set())


def test_games_share_no_randomness():
    state, one, other = random.getstate(), Match3Game(), Match3Game()
    twin = plyboard.load(other.to_json())
    assert one.kinds() != other.kinds()
    play(one, 10)
    assert play(other, 10) == play(twin, 10)
    assert random.getstate() == state


def test_a_save_goes_on_with_the_next_gems():
    game = Match3Game(seed="text")
    play(game, 5)
    saved = game.to_json()
    assert play(game, 5) == play(plyboard.load(saved), 5)


def test_clients_never_see_the_generator():
    game = Match3Game(seed=918273645)
    play(game, 2)
    shown = json.dumps(game.view()) + game.svg() + game.svg(animate=True) + str(game)
    positions = (game.position, game.last_ply.before, game.history[0].before)
    for secret in ("918273645", *(position.to_text().split()[-1] for position in positions)):
        assert secret not in shown


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_the_hint_does_not_depend_on_the_gems_to_come(level):
    start = Match3Game(rows=5, cols=5, seed=2).kinds()
    assert len({Match3Game(start=start, seed=n).best_move(level, seed=1) for n in range(4)}) == 1


@pytest.mark.parametrize("options", [{}, {"rows": 3, "cols": 4, "move_limit": 8, "target": 400}])
def test_contract(options):
    check_game("match3", games=2, plies=20, **options)
