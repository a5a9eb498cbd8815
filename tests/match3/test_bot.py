"""The hint."""

import pytest

from plyboard.match3 import Match3Game


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_hint_prefers_the_longer_run(level):
    game = Match3Game(start=["rrgrr", "gbryo", "bybpg"], seed=1)
    assert len(game.legal_moves()) > 1
    assert str(game.best_move(level)) == "0|2-1|2"


def test_the_puzzle_separates_good_play_from_random_play():
    def wins(level):
        games = [Match3Game(seed=n, **Match3Game.presets["20-move puzzle"]) for n in range(10)]
        for game in games:
            while move := game.best_move(level, seed=game.moves_left):
                game.play(move)
        return sum(game.status().state == "won" for game in games)

    assert wins("random") < 5 < wins("medium")


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_the_hint_does_not_depend_on_the_gems_to_come(level):
    start = Match3Game(rows=5, cols=5, seed=2).kinds()
    assert len({Match3Game(start=start, seed=n).best_move(level, seed=1) for n in range(4)}) == 1
