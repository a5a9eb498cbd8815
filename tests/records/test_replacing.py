"""What writing does to the file that was there, and to names that promise compression."""

import errno
import os
import stat
import zipfile
from pathlib import Path

import pytest

import plyboard
from plyboard import OptionError

POSIX = pytest.mark.skipif(os.name != "posix", reason="the modes of files are POSIX's")
IS_ROOT = os.name == "posix" and os.geteuid() == 0
NOBODY = 65534


@pytest.fixture
def game():
    return plyboard.new("chess")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_read_only_file_is_refused_as_open_refuses_it(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plyboard.write(game, "a.pgn")
    game.play("e4")
    Path("a.pgn").chmod(0o444)
    tmp_path.chmod(0o777)
    if IS_ROOT:  # Root may write any file.
        os.seteuid(NOBODY)
    try:
        with pytest.raises(PermissionError) as refusal:
            plyboard.write(game, "a.pgn")
    finally:
        if IS_ROOT:
            os.seteuid(0)
    assert (refusal.value.errno, refusal.value.filename) == (errno.EACCES, "a.pgn")
    assert ["e4" in each.read_text() for each in tmp_path.iterdir()] == [False]


@POSIX
@pytest.mark.parametrize("given", [0o600, 0o640, 0o666])
def test_a_draft_is_never_more_open_than_the_file(game, tmp_path, given):
    (path := tmp_path / "a.pgn").write_text("old")
    path.chmod(given)
    meanwhile = []

    def games():
        meanwhile.extend(mode(each) for each in tmp_path.iterdir() if each != path)
        yield game

    plyboard.write(games(), path)
    assert (meanwhile, mode(path)) == ([0o600], given)


@POSIX
def test_a_new_file_has_the_mode_that_open_gives(game, tmp_path):
    (tmp_path / "plain").touch()
    plyboard.write(game, tmp_path / "a.pgn")
    assert mode(tmp_path / "a.pgn") == mode(tmp_path / "plain")


@pytest.mark.skipif(not IS_ROOT, reason="only root can write a file for another owner")
def test_a_file_keeps_its_owner(game, tmp_path):
    (path := tmp_path / "a.pgn").touch()
    os.chown(path, NOBODY, NOBODY)
    plyboard.write(game, path)
    assert (path.stat().st_uid, path.stat().st_gid) == (NOBODY, NOBODY)


@pytest.mark.parametrize("name", ["x.zip", "x.pgn.zstd", "x.PGN.7Z", "x.tar.gz", "x.tgz"])
def test_a_packing_that_we_cannot_write_is_refused(game, tmp_path, name):
    with pytest.raises(OptionError, match=r"cannot write a \.\w+ file; .* \.gz, \.bz2, \.xz"):
        plyboard.write(game, tmp_path / name, format="pgn")
    assert not list(tmp_path.iterdir())


def test_an_open_file_that_packs_is_taken(game, tmp_path):
    with zipfile.ZipFile(tmp_path / "x.zip", "w") as archive:
        with archive.open("a.pgn", "w") as member:
            plyboard.write(game, member)
        assert archive.read("a.pgn").decode() == game.pgn()
