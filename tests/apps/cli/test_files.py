"""The commands that read files."""

import json
import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

import plyboard
from tests.apps.cli.helpers import COMMAND, GAMES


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


CZECH = "(;GM[1]SZ[9]KM[6.5]PB[Dvořák];B[ee])".encode("cp1250")
WARNING = "a.sgf:1: warning: game 1: the encoding was guessed to be cp1250, which gives 'Dvořák'"


def test_every_command_prints_warnings_and_only_strict_fails_on_them(run):
    Path("a.sgf").write_bytes(CZECH)
    for line in ("check a.sgf", "show a.sgf", "show a.sgf --svg", "convert a.sgf b.sgf"):
        status, _, err = run(line)
        assert (status, err.startswith(WARNING), err.count("\n")) == (0, True, 1)
    assert run("check a.sgf --strict")[:2] == (1, "1 game, 0 bad, 1 warning\n")
    assert run("check b.sgf --strict") == (0, "1 game, 0 bad\n", "")
    (listed,) = json.loads(run("check a.sgf --json")[1])["warnings"]
    (sentence,) = json.loads(run("show a.sgf --json")[1])["warnings"]
    assert listed == {"file": "a.sgf", "game": 1, "line": 1, "warning": sentence}


def test_convert_does_not_replace_a_file_that_it_guessed_at(run):
    Path("a.sgf").write_bytes(CZECH)
    status, _, err = run("convert a.sgf ./a.sgf")
    assert (status, "pass --encoding" in err) == (2, True)
    with Path("a.sgf").open("rb") as piped:
        command = [*COMMAND, "convert", "-", "a.sgf"]
        assert subprocess.run(command, stdin=piped, capture_output=True).returncode == 2
    assert Path("a.sgf").read_bytes() == CZECH
    assert run("convert a.sgf a.sgf --encoding cp1250") == (0, "", "")
    assert "PB[Dvořák]" in Path("a.sgf").read_text("utf-8")


@pytest.mark.parametrize("arguments", ["shogi.json --svg", "named.pgn"])
def test_what_goes_to_a_file_is_utf8_whatever_the_console(run, arguments):
    plyboard.write(plyboard.new("fairy_chess", variant="shogi"), "shogi.json")
    Path("named.pgn").write_text('[White "歩"] *', "utf-8")
    command = [*COMMAND, "show", *arguments.split()]
    shown = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "歩" in shown.decode()


def test_convert_keeps_the_original_of_a_file_that_it_had_doubts_about(run):
    titled = "Smith - Jones, Leeds 1998\n\n1. e4 e5 1-0\n"
    for copy in ("a.pgn.orig", "a.pgn.orig2"):
        Path("a.pgn").write_text(titled)
        status, _, err = run("convert a.pgn a.pgn")
        assert (status, err.endswith(f"kept as {copy}\n")) == (0, True)
        assert (Path(copy).read_text(), "Smith" in Path("a.pgn").read_text()) == (titled, False)
    assert run("convert a.pgn a.pgn") == (0, "", "")
    assert len(list(Path().glob("a.pgn*"))) == 3
