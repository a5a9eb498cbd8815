"""Running the command line in a folder that has `games.pgn`."""

import io
import sys
from pathlib import Path

import pytest

from plyboard.apps.cli import main
from tests.apps.cli.helpers import GAMES


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("games.pgn").write_text(GAMES)

    def call(line, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return call
