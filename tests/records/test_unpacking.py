"""Zip archives and zstd."""

import io
import sys
import zipfile

import pytest

import plyboard
from plyboard import OptionError, ParseError
from plyboard.records.compression import module_for
from tests.records.helpers import ANNOTATED, outline, read


def zipped(members, packing=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", packing) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


class Pipe:
    def __init__(self, data):
        self.read = io.BytesIO(data).read


@pytest.mark.parametrize("kind", [io.BytesIO, Pipe])
def test_each_file_of_an_archive_has_its_own_format_and_encoding(kind):
    members = {
        "games/": "",
        "games/a.pgn": (ANNOTATED * 2).encode("utf-16"),
        "__MACOSX/games/._a.pgn": b"\0\5\x16\7",
        "README.txt": "Enjoy!",
        "b.SGF": "(;SZ[9];B[aa];W[zz])",
    }
    first, second, third = plyboard.read(kind(zipped(members)))
    assert outline(first) == outline(second) == outline(read(ANNOTATED)[0])
    with pytest.warns(UserWarning, match="other files"):
        table = plyboard.tabulate(kind(zipped(members)), columns=["game", "member"], max_games=2)
    assert table == {"game": [1, 2], "member": ["games/a.pgn"] * 2}
    assert "other files are not read: ['README.txt']" in first.warnings[0]
    with pytest.raises(ParseError, match=r"line 1: game 3, in 'b\.SGF': "):
        third.game()


def test_files_without_a_known_suffix_are_told_by_their_text():
    assert [each.format for each in read(zipped({"a.txt": "1. e4 *", "b": "(;B[aa])"}))] == [
        *("pgn", "sgf")
    ]
    assert len(read(zipped({"a.pgn": "1. e4 *", "b.sgf": "(;B[aa])"}), format="sgf")) == 1


def test_bad_archives():
    stored = zipped({"a.pgn": ANNOTATED}, zipfile.ZIP_STORED)
    locked = bytearray(stored)
    locked[stored.index(b"PK\1\2") + 8] |= 1
    for data, cause in [
        (stored[:-30], "zip data is damaged"),
        (stored.replace(b"Sharp", b"Sharq"), r"in 'a\.pgn': the zip data is damaged"),
        (bytes(locked), "needs a password"),
        (zipped({}), "empty"),
        (zipped({"notes.txt": "Dear all"}), r"in 'notes\.txt': cannot tell"),
        (zipped({"a.pgn": " " * 20_000_000}), "200 times its size"),
    ]:
        with pytest.raises(ParseError, match=cause):
            read(data)


def test_zstd_in_several_frames_as_pzstd_writes_it(tmp_path):
    frame = module_for("zstd").compress(ANNOTATED.encode())
    skipped = b"\x50\x2a\x4d\x18\4\0\0\0" + len(frame).to_bytes(4, "little")
    records = read((skipped + frame) * 3)
    assert [outline(each) for each in records] == [outline(read(ANNOTATED)[0])] * 3
    with pytest.raises(ParseError, match="zstd data is damaged"):
        read(frame[:-5])
    plyboard.write(records, path := tmp_path / "games.pgn.zst")
    assert module_for("zstd").decompress(path.read_bytes()).count(b"Sharp") == 3


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="the standard library has zstd")
def test_without_the_extra_the_error_names_it(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "backports.zstd", None)
    with pytest.raises(ParseError, match="the data extra"):
        read(b"\x28\xb5\x2f\xfd....")
    with pytest.raises(OptionError, match="the data extra"):
        plyboard.write(plyboard.new("chess"), tmp_path / "games.pgn.zst")
    assert not list(tmp_path.iterdir())
