"""Reading within limits, and writing paths."""

import bz2
import gzip
import io
import tracemalloc

import pytest

import plyboard
from plyboard import OptionError, ParseError
from tests.records.helpers import ANNOTATED, read


def test_limits_and_damage():
    for data in (b"1. e4 " * 700_000, (b"1. e4 " * 100 + b"\n") * 7000):
        with pytest.raises(ParseError, match="limit"):
            read(gzip.compress(data, 1), format="pgn")
    with pytest.raises(ParseError, match="200 times its size"):
        read(bz2.compress(b"1. e4 {" + b"x" * 1_000_000 + b"} *\n") * 50, format="pgn")
    with pytest.raises(ParseError, match="10,000 tags"):
        read('[A "b"]' * 10_001)
    with pytest.raises(ParseError, match="100,000 lines"):
        read("1. e4" + "\n" * 100_002, format="pgn")
    assert len(read(("1. e4 *" + "\n" * 60_000) * 3, format="pgn")) == 3
    with pytest.raises(ParseError, match="200,000 moves"):
        read("-- " * 200_001, format="pgn")[0].game()
    with pytest.raises(ParseError, match="damaged"):
        read(gzip.compress(ANNOTATED.encode())[:-20])
    with pytest.raises(ParseError, match="cannot tell"):
        read("hello")
    with pytest.raises(OptionError, match="StringIO"):
        plyboard.read(ANNOTATED)


def test_memory_does_not_grow_with_the_file():
    def peak(copies):
        file = io.BytesIO(ANNOTATED.encode() * copies)
        tracemalloc.start()
        assert sum(1 for _ in plyboard.read(file)) == copies
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(6000) < 1.5 * peak(600)


@pytest.mark.parametrize("name", ["a.pgn", "a.PGN.gz", "a.pgn.xz", "a.json", "a.txt"])
def test_writing_and_reading_a_path(tmp_path, name):
    game = plyboard.new("chess", variant="chess960", start=0)
    game.play("e4")
    game.resign()
    assert plyboard.write(game, tmp_path / name) == 1
    (record,) = plyboard.read(tmp_path / name)
    assert record.game().position == game.position
    assert record.tags.get("Result") == "1-0" or record.game().status() == game.status()


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (path := tmp_path / "a.pgn").write_text("old")
    with pytest.raises(ParseError):
        plyboard.write(read("1. e4 * 1. e5 *"), path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
