import json
import subprocess
import sys

import pytest
from distributed import Client, LocalCluster

import plyboard
from plyboard import OptionError
from tests.toys import NimGame, PigGame, TicTacToeGame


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


def test_a_cluster_that_loses_a_worker_finishes_the_match():
    terms = {"games": 24, "max_plies": 30}
    expected = plyboard.match("chess", "easy", "random", workers=1, **terms)
    settings = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with LocalCluster(**settings) as cluster, Client(cluster) as client:
        nanny = cluster.workers[0]
        process = nanny.process.process  # The nanny may start another in its place.

        def stop_a_worker(standing):
            if len(standing.games) == 2:
                assert process.is_alive()
                cluster.sync(nanny.kill)

        executor = client.get_executor(pure=False)
        assert (
            plyboard.match(
                "chess", "easy", "random", executor=executor, progress=stop_a_worker, **terms
            )
            == expected
        )
        assert not process.is_alive()
        line = "-m plyboard match chess easy random --games 2 --max-plies 30 --json --scheduler "
        line += cluster.scheduler_address
        report = json.loads(subprocess.check_output([sys.executable, *line.split()]))
    assert [each["save"] for each in report["games"]] == [each.save for each in expected.games[:2]]
