"""Matches that are started from a script or a session, under each way to start a process."""

import json
import multiprocessing
import subprocess
import sys
from pathlib import Path

import pytest

import plyboard
from examples import tic_tac_toe

METHODS = multiprocessing.get_all_start_methods()

# Each of these players plays the last move, and notes the process in which it does so.
BOTS = """
import os

def last_move(game):
    with open("pids", "a") as pids:
        print(os.getpid(), file=pids)
    return game.legal_moves()[-1]

class Counting:
    calls = 0
    def __call__(self, game):
        self.calls += 1
        last_move(game)
        return game.legal_moves()[self.calls % len(game.legal_moves())]

"""
PRELUDE = """
import json, multiprocessing, os, pathlib, sys, plyboard, bots, tic_tac_toe
multiprocessing.set_start_method(os.environ["METHOD"], force=True)
os.cpu_count = lambda: 2
print('"top level"\\n', end="", flush=True)  # In one write, which no other worker can split.

def report(game, player, **settings):
    pathlib.Path("pids").write_text("")
    result = plyboard.match(game, "easy", player, games=2, seed=3, **settings)
    pids = set(map(int, pathlib.Path("pids").read_text().split()))
    where = "here" if pids == {os.getpid()} else f"{len(pids - {os.getpid()})} workers"
    print(json.dumps([where, [each.save["moves"] for each in result.games]]), flush=True)

def main(game):  # The fork server's own `__main__` has this name too.
    return bots.last_move(game)

def closure(choose):
    return lambda game: choose(game)

class OwnGame(tic_tac_toe.TicTacToeGame):
    name = "own"

"""


@pytest.fixture
def python(tmp_path, monkeypatch):
    """Runs Python beside `bots` and `tic_tac_toe`, and returns its reports and its errors."""
    (tmp_path / "bots.py").write_text(BOTS)
    (tmp_path / "tic_tac_toe.py").write_text(Path(tic_tac_toe.__file__).read_text())
    monkeypatch.setenv("PYTHONPATH", str(Path(plyboard.__file__).parents[1]))

    def run(method, source, *arguments):
        monkeypatch.setenv("METHOD", method)
        (tmp_path / "script.py").write_text(PRELUDE + source)
        done = subprocess.run(
            [sys.executable, *arguments],
            input=PRELUDE + source,
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=100,
        )
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()], done.stderr

    return run


@pytest.fixture(scope="module")
def moves():
    """The games that every report must show, played with no worker."""
    result = plyboard.match(
        tic_tac_toe.TicTacToeGame,
        "easy",
        lambda game: game.legal_moves()[-1],
        games=2,
        seed=3,
        workers=1,
    )
    return [each.save["moves"] for each in result.games]


@pytest.mark.parametrize("method", METHODS)
def test_a_script_needs_no_main_guard(python, moves, method):
    source = """
plyboard.register(tic_tac_toe.TicTacToeGame)
report("tic_tac_toe", bots.last_move)
report(tic_tac_toe.TicTacToeGame, main)
report(OwnGame, bots.last_move)
report(plyboard.register(OwnGame).name, bots.last_move)
report(OwnGame, closure(main))
assert sys.modules["__main__"].__file__ == __file__
"""
    own = "2 workers" if method == "fork" else "here"
    reports = [[where, moves] for where in ("2 workers", own, own, own, "here")]
    assert python(method, source, "script.py") == (["top level", *reports], "")


BOTH = "report(tic_tac_toe.TicTacToeGame, bots.last_move)\nreport(OwnGame, main)\n"


@pytest.mark.parametrize(
    "arguments",
    [["-c", PRELUDE + BOTH], ["-"], ["-i"], ["-m", "script"], ["-c", "import script"]],
    ids=["command", "piped", "interactive", "module", "imported"],
)
def test_no_other_way_in_runs_its_code_twice(python, moves, arguments):
    reports, errors = python("spawn", BOTH, *arguments)
    assert reports == ["top level", ["2 workers", moves], ["here", moves]]
    assert "Traceback" not in errors


def test_a_guarded_script_has_its_own_players_in_workers(python, moves):
    source = """
if __name__ == "__main__":
    report(OwnGame, main)
"""
    assert python("spawn", source, "script.py") == (["top level"] * 3 + [["2 workers", moves]], "")


def test_a_guard_elsewhere_does_not_count_and_workers_that_were_asked_for_are_missed(python, moves):
    source = """
if __name__ == "__main__":
    pass
report(OwnGame, main, workers=2)
"""
    reports, errors = python("spawn", source, "script.py")
    assert reports == ["top level", ["here", moves]]
    assert "script.py:" in errors
    assert "RuntimeWarning: the match is played in this process" in errors


def test_a_player_with_state_plays_the_same_when_no_worker_can_load_the_game(python):
    source = (
        "report(tic_tac_toe.TicTacToeGame, bots.Counting())\nreport(OwnGame, bots.Counting())\n"
    )
    (_, in_workers, here), _ = python("spawn", source, "script.py")
    assert (in_workers[0], here) == ("2 workers", ["here", in_workers[1]])
