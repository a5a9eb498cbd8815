"""Stopping a match."""

import multiprocessing
import os
import shlex
import signal
import subprocess
import sys
from functools import partial

import pytest

import plyboard
from plyboard import EngineError
from tests.apps.helpers import FAKE, assert_ended, is_running, wait_until


def hanging_engine(pids):
    """It notes its own process, its child's and, once it is asked for a move, its parent's."""
    hang = "note(os.getppid()); time.sleep(600)"
    return "uci:" + shlex.join([sys.executable, "-c", FAKE, str(pids), hang])


def wait_for_engines(pids, count):
    wait_until(lambda: pids.exists() and len(pids.read_text().split()) == 3 * count)


@pytest.mark.parametrize(
    ("workers", "send", "stop"),
    [
        (1, os.kill, signal.SIGTERM),
        (2, os.kill, signal.SIGTERM),
        (2, os.kill, signal.SIGKILL),
        # A terminal signals all of its processes.
        (2, os.killpg, signal.SIGINT),
        (2, os.killpg, signal.SIGHUP),
    ],
)
def test_a_stopped_match_leaves_no_worker_and_no_engine(tmp_path, command, workers, send, stop):
    def restore_signals():
        for each in (signal.SIGINT, signal.SIGHUP):
            signal.signal(each, signal.SIG_DFL)

    pids = tmp_path / "pids"
    with subprocess.Popen(
        [
            *command,
            "match",
            "chess",
            hanging_engine(pids),
            "random",
            f"--workers={workers}",
            "--seconds=600",
        ],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=restore_signals,
    ) as match:
        wait_for_engines(pids, workers)
        send(match.pid, stop)
        assert match.communicate(timeout=60)[1] == b""
    assert_ended(pids)


def fail(how, pids, game):
    """A player that fails in its game once an engine hangs in the other."""
    wait_for_engines(pids, 1)
    exec(how)


@pytest.mark.parametrize(
    ("how", "error", "cause"),
    [
        ("1 / 0", ZeroDivisionError, r"(?s)division by zero.*In the worker.*in fail"),
        ("open('/no/such/book')", FileNotFoundError, "book"),
        ("raise KeyError(lambda: 0)", EngineError, "game 1 raised KeyError: <function"),
        ("sys.exit(3)", EngineError, "a worker ended with status 3 in game 1"),
        ("os.kill(os.getpid(), 9)", EngineError, "a worker was killed by signal 9 in game 1"),
    ],
)
def test_an_error_or_a_dead_worker_leaves_nothing_behind(tmp_path, how, error, cause):
    pids, others = tmp_path / "pids", set(multiprocessing.active_children())
    players = partial(fail, how, pids), hanging_engine(pids)
    with pytest.raises(error, match=cause):
        plyboard.match("chess", *players, games=2, workers=2, seconds=600)
    engine, _, worker = pids.read_text().split()
    assert not is_running(engine)
    assert not is_running(worker)
    assert set(multiprocessing.active_children()) <= others
    assert_ended(pids)
