from concurrent.futures import ThreadPoolExecutor

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard import MatchGame, MatchResult, OptionError
from plyboard.apps.cli import main
from tests.toys import NimGame, PigGame


def first_move(game):
    return game.legal_moves()[0]


def test_seats_alternate_and_share_openings():
    result = plyboard.match(
        "chess", "random", first_move, games=4, max_plies=6, opening_plies=3, workers=1
    )
    assert [each.seat for each in result.games] == ["white", "black"] * 2
    assert {each.reason for each in result.games} == {"ply-limit"}
    a, b, c, d = (each.save["moves"][:3] for each in result.games)
    assert a == b != c == d
    three = plyboard.match(NimGame, "easy", "random", games=3, workers=1)
    assert tuple(each.seat for each in three.games) == NimGame().players


def test_a_seed_repeats_a_match_whatever_the_workers():
    one, two, other = (
        plyboard.match(PigGame, "easy", "random", games=6, seed=seed, workers=workers)
        for seed, workers in ((1, 1), (1, 2), (2, 1))
    )
    assert one == two != other


def test_an_illegal_move_forfeits_that_game_only():
    def cheat(game):
        game.resign("o")  # It holds a copy, so this does nothing.
        return "9|9" if game.turn == "x" else game.position.legal_moves()[0]

    result = plyboard.match(TicTacToeGame, cheat, first_move, games=2)
    assert [(each.score, each.reason) for each in result.games] == [
        (0, "forfeit"),
        (0, "three-in-a-row"),
    ]
    assert "9|9" in result.games[0].fault


def test_one_win_in_three_is_par_among_three_seats():
    result = plyboard.match(NimGame, first_move, first_move, games=3, workers=1)
    assert (result.wins, result.losses, result.elo) == (1, 2, pytest.approx(0))


def test_other_keywords_are_the_games_options():
    (game,) = plyboard.match("go", "random", "random", games=1, max_plies=2, size=5).games
    assert game.save["options"]["size"] == 5
    with pytest.raises(OptionError, match="unknown option 'size'"):
        plyboard.match("chess", "random", "random", size=5)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"executor": 2}, "executor must be a concurrent.futures.Executor"),
        ({"executor": ThreadPoolExecutor}, "executor must be"),
        ({"progress": True}, "progress must be a function, not True"),
        ({"workers": "2"}, "workers must be a whole number"),
        ({"games": 0}, "games must be a whole number"),
        ({"log": 2}, "log must be a path, not 2"),
    ],
)
def test_a_bad_setting_is_refused_before_the_log_is_begun(tmp_path, setting, cause):
    log = tmp_path / "log.jsonl"
    with pytest.raises(OptionError, match=cause):
        plyboard.match("chess", "random", "random", **{"log": log, **setting})
    assert not log.exists()


def test_progress_gets_results_that_stay_as_they_were():
    seen = []
    result = plyboard.match(PigGame, "random", "random", games=6, workers=2, progress=seen.append)
    assert [each.wins + each.draws + each.losses for each in seen] == [1, 2, 3, 4, 5, 6]
    assert [str(each) for each in seen] == [
        str(MatchResult(each.a, each.b, each.games)) for each in seen
    ]
    assert seen[-1] == result
    assert [each.number for each in result.games] == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize("way", ["command", "python"])
def test_progress_does_not_count_all_games_anew(monkeypatch, way):
    reads = 0

    def counting(game, name):
        nonlocal reads
        reads += name == "score"
        return object.__getattribute__(game, name)

    monkeypatch.setattr(MatchGame, "__getattribute__", counting)
    if way == "command":
        main(["match", "chess", "random", "random", "--games=200", "--max-plies=1", "--workers=1"])
    else:
        plyboard.match("chess", "random", "random", games=200, max_plies=1, workers=1, progress=str)
    assert 200 <= reads <= 5 * 200
