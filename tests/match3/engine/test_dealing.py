"""New boards and shuffled ones."""

from collections import Counter
from itertools import product

from hypothesis import given, settings

from plyboard.match3 import Match3Game
from tests.match3.helpers import OPTIONS, gems_of, in_runs, play, swaps


@settings(max_examples=30)
@given(OPTIONS)
def test_there_is_always_a_move_and_never_a_run(options):
    game = Match3Game(**options)
    for number in range(3):
        gems = gems_of(game)
        assert not in_runs(gems)
        assert [(move.origin, move.target) for move in game.legal_moves()] == swaps(gems) != []
        game.shuffle() if number else play(game, 1)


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


def test_gems_that_cannot_make_a_move_are_dealt_anew():
    game = Match3Game(start=["rgb", "yop", "rgb"], seed=1)
    assert game.legal_moves()
    assert not in_runs(gems_of(game))
