"""How engines are named, and engines that are badly named, badly used, or that fail."""

import os
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import plyboard
from plyboard import Engine, EngineError, OptionError
from plyboard.apps.shared.engine_client import command as commands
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


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([None], "text or a list"),
        ([b"uci:sh"], "text or a list"),
        ([Path(sys.executable)], "such as 'uci:stockfish'"),
        ([[]], "text or a list"),
        ([[sys.executable, "-V"]], "unknown protocol"),
        ([["uci"]], "no program after the protocol"),
        ([["uci", ""]], "no program ''"),
        ([["uci", "no-such-program"]], "no program 'no-such-program'"),
        (["uci:a\0b"], "no program"),
        ([["uci", sys.executable, "--level", 1]], "must be text, not 1"),
    ],
)
def test_a_wrong_argument_is_named(arguments, complaint):
    with pytest.raises(OptionError, match=complaint):
        Engine(*arguments)


@pytest.mark.parametrize("name", ["seconds", "patience"])
@pytest.mark.parametrize("value", [[], "1", True, -1, float("nan"), float("inf")])
def test_times_are_checked(name, value):
    with pytest.raises(OptionError, match=f"{name} must be a number"):
        Engine(["uci", sys.executable], **{name: value})


@pytest.mark.parametrize(("protocol", "name"), [("uci", "chess"), ("gtp", "go")])
def test_an_engine_takes_only_a_game_of_its_protocol(protocol, name):
    engine, game = Engine([protocol, sys.executable]), plyboard.new(name)
    with pytest.raises(OptionError, match="a game, not a position"):
        engine(game.position)
    for wrong in [None, game.position.to_text(), game.board, type(game)]:
        with pytest.raises(OptionError, match="must be a Game"):
            engine(wrong)
    for other in [plyboard.new("checkers"), plyboard.Game(game.position)]:
        with pytest.raises(OptionError, match=f"plays {name}, not"):
            engine(other)


def test_every_spelling_runs_the_same_command(tmp_path):
    program = tmp_path / "my engine's \\ folder" / "engine"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf %s "got $#:$1:$2" >&2\n')
    program.chmod(0o755)
    words = ["a b", r"C:\nets\'x'"]
    engines = [
        Engine(["uci", program, *words]),
        Engine(("uci:", str(program), *words)),
        Engine([f"uci:{program}", *words]),
        Engine("uci:" + shlex.join([str(program), *words])),
    ]
    for engine in [*engines, Engine(str(engines[0]))]:
        with pytest.raises(EngineError) as caught:
            engine(plyboard.new("chess"))
        assert str(caught.value).endswith(repr(f"got 2:{words[0]}:{words[1]}"))


PATH = r"C:\Program Files\GNU Go\gnugo.exe"
WITH_APOSTROPHE = r"C:\Users\O'Neill\gnugo.exe"


@pytest.fixture
def windows(monkeypatch):
    """Commands are read as on a Windows machine that has those two programs."""
    programs = {path: path for path in (PATH, WITH_APOSTROPHE)}
    monkeypatch.setattr(commands, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(commands, "shutil", SimpleNamespace(which=programs.get))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (PATH, [PATH]),
        (f"'{PATH}' --mode gtp", [PATH, "--mode", "gtp"]),
        (f'"{PATH}" --mode gtp', [PATH, "--mode", "gtp"]),
        (rf"'{PATH}' '\\host\a b\' '' #1", [PATH, "\\\\host\\a b\\", "", "#1"]),
        (rf"""'{PATH}' --a="D:\x y" --b='D:\x y'""", [PATH, r"--a=D:\x y", r"--b=D:\x y"]),
        (f"{WITH_APOSTROPHE} {WITH_APOSTROPHE}", [WITH_APOSTROPHE] * 2),
        (shlex.join([WITH_APOSTROPHE, 'a "b"', "''"]), [WITH_APOSTROPHE, 'a "b"', "''"]),
    ],
)
def test_on_windows_both_quotes_go_and_backslashes_stay(windows, line, words):
    assert commands.read_spec(f"gtp:{line}", ["gtp"]).command == words


@pytest.mark.parametrize("quote", ["'", '"'])
def test_on_windows_an_open_quote_is_refused(windows, quote):
    with pytest.raises(OptionError, match="No closing quotation"):
        Engine(f"gtp:{quote}{PATH}")


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ("print('info depth 1 score cp 5 pv e2e4'); sys.exit(3)", "ended with status 3"),
        ("print('info depth 1 score cp 5 pv e2e5\\nbestmove e2e4')", "answered 'e2e5'"),
        ("print('bestmove (none)')", "answered '\\(none\\)'"),
        ("print('bestmove h2h3')", "h2h3, against searchmoves"),
    ],
)
def test_an_analysis_that_fails_halfway_changes_nothing(tmp_path, fault, complaint):
    game = plyboard.new("chess")
    engine = Engine(["uci", sys.executable, "-c", FAKE, tmp_path / "pids", fault])
    with pytest.raises(EngineError, match=complaint):
        engine.analyse(game, moves=["e4", "d4"])
    assert (game.history, game.can_redo) == ((), False)
    assert_ended(tmp_path / "pids")


@pytest.mark.parametrize(
    ("keywords", "complaint"),
    [
        ({"depth": 0}, "depth must be"),
        ({"depth": 2.5}, "depth must be"),
        ({"options": ["Threads"]}, "options must be"),
        ({"options": {1: 2}}, "name must be text"),
        ({"options": {"Hash": [1]}}, "Hash must be text"),
        ({"options": {"EvalFile": "a\nquit"}}, "must be one line"),
        ({"options": {"a\rquit": 1}}, "must be one line"),
    ],
)
def test_depth_and_options_are_checked_at_once(keywords, complaint):
    with pytest.raises(OptionError, match=complaint):
        Engine(["uci", sys.executable], **keywords)


@pytest.mark.parametrize("command", ["", "  ", "d\nquit", None])
def test_a_command_is_one_line(command):
    with pytest.raises(OptionError, match="a command must"):
        Engine(["uci", sys.executable]).ask(command)


def test_a_finished_game_starts_no_engine():
    game = plyboard.new("chess")
    game.resign()
    assert Engine(["uci", sys.executable, "-c", "1 / 0"]).analyse(game).candidates == ()
