"""The commands that read files."""

import json
from pathlib import Path
from xml.etree import ElementTree

import plyboard
from tests.apps.cli.helpers import GAMES


def test_check_names_each_bad_game(run):
    status, out, err = run("check games.pgn missing.pgn")
    assert (status, out) == (1, "3 games, 3 bad\n")
    assert [line[:26] for line in err.splitlines()] == [
        "games.pgn:7: game 2: Ke3 i",
        "games.pgn:11: game 3: c5 i",
        "missing.pgn: No such file ",
    ]
    assert [bad["game"] for bad in json.loads(run("check games.pgn --json")[1])["bad"]] == [2, 3]


def test_show(run):
    assert "Event: b\nd4 d5" in run("show games.pgn --game 2")[1]
    assert json.loads(run("show games.pgn --ply 1 --json")[1])["save"]["moves"] == ["e2e4"]
    assert ElementTree.fromstring(run("show games.pgn --svg")[1]).tag.endswith("svg")
    Path("escape.pgn").write_text('[Event "\x1b[2J"] *')
    assert "\x1b" not in run("show escape.pgn")[1]


def test_convert(run):
    assert run("convert games.pgn out.pgn")[0] == 1
    assert not Path("out.pgn").exists()
    Path("one.pgn").write_text(GAMES[:28])
    status, _, err = run("convert one.pgn one.json")
    assert (status, "without tags" in err) == (0, True)
    assert run("convert one.json one.pgn.gz") == (0, "", "")
    assert next(plyboard.read("one.pgn.gz")).game().movetext() == "1. e4 e5"
