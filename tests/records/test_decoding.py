"""Compression, encodings and line ends."""

import bz2
import gzip
import lzma

import pytest

from plyboard import OptionError, ParseError
from tests.records.helpers import ANNOTATED, outline, read


@pytest.mark.parametrize("ends", ["\n", "\r\n", "\r", "\n\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress])
def test_files_as_people_save_them(pack, encoding, ends):
    (clean,) = read(ANNOTATED)
    records = read(pack((ANNOTATED * 2).replace("\n", ends).encode(encoding)))
    assert [(each.tags, outline(each)) for each in records] == [(clean.tags, outline(clean))] * 2


def test_joined_files_keep_their_own_encodings():
    records = read(
        b"".join(ANNOTATED.encode(name) for name in ("utf-8-sig", "cp1252", "utf-8-sig"))
    )
    assert [each.tags["White"] for each in records] == ["Lékó"] * 3


def test_a_named_encoding_is_obeyed_or_refused():
    data = '[White "Dvořák"] *'.encode("cp1250")
    assert read(data, encoding="cp1250")[0].tags["White"] == "Dvořák"
    with pytest.raises(ParseError, match="not valid utf-8"):
        read(data, encoding="utf-8")[0].game()
    with pytest.raises(OptionError, match="unknown encoding"):
        read(data, encoding="hex")


@pytest.mark.parametrize("encode", [str, str.encode])
def test_a_bom_hides_no_tag(encode):
    (record,) = read(encode('\ufeff[Event "Ideas after 1. d4"]\n\n1. c4 *'))
    assert (record.tags, record.game().movetext()) == ({"Event": "Ideas after 1. d4"}, "1. c4")
