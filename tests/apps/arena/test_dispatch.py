"""Where games are played: how many workers there are, and executors."""

import json
import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import plyboard
from plyboard import EngineError, OptionError
from plyboard.apps.shared.workers.pool import worker_count
from tests.toys import PigGame

CLUSTER = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}


def die(game):
    os._exit(3)


@pytest.mark.parametrize(("platform", "most"), [("win32", 61), ("linux", 128)])
def test_windows_has_at_most_61_workers(monkeypatch, platform, most):
    with monkeypatch.context() as patch:
        patch.setattr(os, "cpu_count", lambda: 128)
        patch.setattr(sys, "platform", platform)
        counts = worker_count(None, 1000), worker_count(128, 1000), worker_count(None, 5)
    assert counts == (most, most, 5)


def test_a_daemonic_process_plays_its_match_itself():
    terms = (PigGame, "easy", "random")
    with multiprocessing.Pool(1) as pool:
        assert pool.apply(plyboard.match, terms) == plyboard.match(*terms, workers=1)


def test_the_faults_of_an_executor_are_our_errors():
    with ProcessPoolExecutor(1) as executor:
        with pytest.raises(OptionError, match="must pickle"):
            plyboard.match("chess", lambda game: "e4", "random", executor=executor)
        for player in (die, "random"):  # The pool stays broken.
            with pytest.raises(EngineError, match="a worker of the executor died"):
                plyboard.match("chess", player, "random", executor=executor)
    with ThreadPoolExecutor(1) as threads, pytest.raises(ZeroDivisionError):
        plyboard.match("chess", lambda game: 1 / 0, "random", executor=threads)
    with pytest.raises(OptionError, match=r"takes no games.*shutdown"):
        plyboard.match("chess", "random", "random", executor=threads)


def test_a_cluster_with_threads_plays_a_game_from_a_file(request, registry, command, distributed):
    file = str(request.config.rootpath / "examples" / "reversi.py")
    settings = {"n_workers": 1, "threads_per_worker": 2, **CLUSTER}
    settings["scheduler_kwargs"] = {"allowed_failures": 0}
    with distributed.LocalCluster(**settings) as cluster, distributed.Client(cluster) as client:
        line = f"random random --games 4 --json --scheduler {cluster.scheduler_address}"
        report = json.loads(subprocess.check_output([*command, "match", file, *line.split()]))
        with pytest.raises(OptionError, match=r"get_executor\(\)"):
            plyboard.match("chess", "random", "random", games=1, executor=client)
        with pytest.raises(EngineError, match="a worker of the executor died"):
            plyboard.match("chess", die, "random", games=1, executor=client.get_executor())
    expected = plyboard.match(file, "random", "random", games=4, workers=1)
    assert [each["save"] for each in report["games"]] == [each.save for each in expected.games]


def test_a_cluster_that_loses_a_worker_finishes_the_match(distributed):
    terms = {"games": 24, "max_plies": 30}
    expected = plyboard.match("chess", "easy", "random", workers=1, **terms)
    settings = {"n_workers": 2, "threads_per_worker": 1, **CLUSTER}
    with distributed.LocalCluster(**settings) as cluster, distributed.Client(cluster) as client:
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
