"""Engines that are badly named, or that fail."""

import shlex
import sys

import pytest

import plyboard
from plyboard import Engine, EngineError, OptionError
from tests.apps.helpers import FAKE, assert_ended


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ("time.sleep(600)", "did not answer"),
        ("while True: print('info')", "did not answer"),
        ("sys.exit('no network')", "status 1 after 'go movetime 1'; it last said 'no network'"),
        ("print('bestmove e2e5')", "answered 'e2e5'"),
        ("print('bestmove')", "answered ''"),
    ],
)
def test_a_broken_engine_gives_an_error_and_leaves_no_process(tmp_path, fault, complaint):
    command = shlex.join([sys.executable, "-c", FAKE, str(tmp_path / "pids"), fault])
    with pytest.raises(EngineError, match=complaint):
        Engine(f"uci:{command}", seconds=0, patience=3)(plyboard.new("chess"))
    assert_ended(tmp_path / "pids")


@pytest.mark.parametrize("spec", ["stockfish", "uci:", "uci:no-such-program", "uci:'", "xboard:sh"])
def test_bad_engines_are_refused_at_once(spec):
    with pytest.raises(OptionError):
        Engine(spec)
