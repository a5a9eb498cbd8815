"""The searching player."""

import pytest

import plyboard
from tests.checkers.helpers import VARIANTS, played, scattered


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_player_gives_a_legal_move(variant):
    for seed in range(12):
        game = played("", scattered(variant, 6 + seed % 4 * 2, seed), variant, draw_rules=False)
        choices = game.auto_play(seed=seed), game.best_move(depth=2, seed=seed)
        assert all(move in (game.legal_moves() or [None]) for move in choices)


def test_the_search_follows_a_combination_to_its_end():
    # 23-29 34x23 17-22 28x17 19x26 wins a man, five plies on.
    assert str(played("32-28 18-23 37-32").best_move(depth=4, seed=1)) == "23-29"


def test_a_seed_repeats_a_search():
    assert len({played().best_move("medium", seed=3) for _ in range(3)}) == 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_easy_player_beats_chance(variant):
    result = plyboard.match("checkers", "easy", "random", games=4, workers=1, variant=variant)
    assert result.score >= 0.75
