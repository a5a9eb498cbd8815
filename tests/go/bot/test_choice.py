import pytest

import plyboard
from plyboard.go import GoGame
from tests.go.helpers import FINISHED, SEKI, played

LEVELS = ("easy", "medium", "strong")
SETTLED = "1b1bw1w/bbbbwww/1b1bw1w/bbbbwww/1b1bw1w/bbbbwww/1b1bw1w"
NARROW = "2bww2/2bww2/bbbwwww/2bww2/w1bww2/2bww1b/2bww2"  # With a dead stone on each side.


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("turn", "bw")
def test_it_passes_rather_than_fill_an_eye(level, turn):
    assert str(GoGame(start=f"{SETTLED} {turn}").best_move(level, seed=1)) == "pass"


@pytest.mark.parametrize(("start", "rules"), [(NARROW, "japanese"), (SEKI, "chinese")])
def test_it_passes_back_when_the_game_is_settled(start, rules):
    assert str(played("pass", start=f"{start} w", rules=rules).best_move(seed=1)) == "pass"


def test_it_plays_on_after_an_early_pass():
    assert played("E5 C3 pass", size=9).best_move("easy", seed=1).target


def test_it_takes_the_vital_point():
    game = GoGame(start="3wb2/wwwwb2/bbbbb2/7/7/7/7 b", komi=40)
    assert str(game.best_move("medium", seed=1)) == "B7"


def test_a_seed_repeats_a_move_and_any_limits_give_one():
    game = played("E5", size=9)
    assert game.best_move("easy", seed=3) is game.best_move("easy", seed=3)
    assert game.best_move(seconds=0) in game.legal_moves()
    assert game.best_move("easy", depth=1) in game.legal_moves()


@pytest.mark.parametrize("rules", ["chinese", "tromp-taylor"])
def test_by_moves_alone_it_captures_dead_stones_and_ends_the_game(rules):
    game = played("pass", start=FINISHED, rules=rules, komi=0)
    while not game.status().is_over and len(game.history) < 60:
        game.play(game.best_move("medium", seed=len(game.history)))
    assert game.status().scores == (21, 28)


def test_seated_computers_mark_the_dead_stones():
    options = {"start": f"{FINISHED} b - 0 0 scoring", "rules": "japanese", "komi": 0}
    (result,) = plyboard.match("go", "medium", "medium", games=1, workers=1, **options).games
    assert plyboard.load(result.save).status().scores == (15, 22)


@pytest.mark.parametrize("size", [2, 3, 5])
def test_games_against_random_play_come_to_an_end(size):
    result = plyboard.match("go", "easy", "random", games=4, size=size, workers=1)
    assert {game.reason for game in result.games} == {"score"}
