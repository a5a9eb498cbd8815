"""GTP engines as players."""

import shlex
import sys

import pytest

import plyboard
from tests.seeded import PLYBOARD


def test_gnu_go_is_a_player(program):
    spec = f"gtp:{program('gnugo')} --mode gtp --level 1 --seed 1"
    result = plyboard.match("go", spec, "random", games=2, size=7, workers=1)
    assert [(each.score, each.fault) for each in result.games] == [(1, None)] * 2


def test_our_client_plays_our_engine():
    spec = "gtp:" + shlex.join([*PLYBOARD, "engine", "go", "--level", "easy"])
    (game,) = plyboard.match("go", spec, "easy", games=1, size=5).games
    assert game.save["moves"][-1] == "accept"


def test_nonsense_is_an_error():
    chatter = shlex.join([sys.executable, "-c", "print('hello'); input()"])
    with pytest.raises(plyboard.EngineError, match="'hello'"):
        plyboard.Engine(f"gtp:{chatter}")(plyboard.new("go"))
