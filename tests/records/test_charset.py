"""Bytes that are not UTF-8 go to chardet, and what it guesses is a warning."""

import subprocess
import sys

import chardet
import pytest
from hypothesis import given
from hypothesis import strategies as st

from plyboard.records.charset import Decoded, guess_encoding
from tests.records.helpers import read

NAMES = [
    ("Hübner", "cp1252"),
    ("Dvořák", "cp1250"),
    ("Łukasz", "cp1250"),
    ("Παπαδόπουλος", "cp1253"),
    ("Erdoğmuş", "cp1254"),
    ("Чижов Алексей", "cp1251"),
    ("Чижов Алексей", "cp866"),
    ("Чижов Алексей", "koi8-r"),
    ("林海峰", "big5"),
    ("聂卫平", "gbk"),
    ("이세돌", "cp949"),
    ("井山裕太", "cp932"),
    ("井山裕太 黒の中押し勝ち", "euc_jp"),
]
# For each format, a file with a place for a name, and the tag that gets the name.
FILES = {
    "pgn": ('[White "{}"]\n\n1. e4 e5 *\n', "White"),
    "pdn": ('[White "{}"]\n[GameType "20"]\n\n1. 32-28 *\n', "White"),
    "pgn4": ('[Variant "FFA"]\n[Red "{}"]\n\n1. h2-h3 *\n', "Red"),
    "sgf": ("(;GM[1]SZ[19]KM[6.5]PB[{}];B[pd])\n", "PB"),
}


@pytest.fixture
def guesses(monkeypatch):
    """The samples that chardet has been asked about."""
    samples, detect = [], chardet.detect

    def spy(sample, **options):
        samples.append(sample)
        return detect(sample, **options)

    monkeypatch.setattr(chardet, "detect", spy)
    return samples


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize(("name", "encoding"), NAMES)
def test_a_guess_is_made_once_and_owned_up_to(kind, name, encoding, guesses):
    text, tag = FILES[kind]
    (record,) = read(text.format(name).encode(encoding), format=kind)
    (warning,) = record.warnings
    assert record.tags[tag] == name
    assert warning.startswith(f"line 1: game 1: the encoding was guessed to be {record.encoding}")
    assert repr(name.split()[0]) in warning
    assert len(guesses) == 1


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize(
    ("encoding", "named"), [("utf-8", None), ("utf-8-sig", None), ("utf-16", None), ("euc_jp",) * 2]
)
def test_nothing_is_guessed_where_the_encoding_is_known(kind, encoding, named, guesses):
    text, tag = FILES[kind]
    (record,) = read(text.format("井山裕太").encode(encoding), format=kind, encoding=named)
    assert (record.tags[tag], record.warnings, guesses) == ("井山裕太", (), [])


@pytest.mark.parametrize("name", ["Hübner", "Lékó", "Grünfeld", "Réti"])
def test_a_word_that_several_code_pages_share_is_put_down_to_the_commonest(name):
    assert guess_encoding(name.encode("cp1252")) == "cp1252"


def test_a_fitting_ca_decides(guesses):
    (record,) = read("(;CA[EUC-JP]KM[6.5]PB[井山裕太])".encode("euc_jp"), format="sgf")
    assert (record.tags["PB"], record.warnings, guesses) == ("井山裕太", (), [])


@pytest.mark.parametrize("first", ["", "山田"])
def test_a_long_game_is_guessed_at_once(first, guesses):
    text = f"(;PB[{first}]C[{'x' * 100_000}];B[aa]C[この手は可能])"
    (record,) = read(text.encode("cp932"), format="sgf")
    assert (record.main_line()[0].comment, len(guesses)) == ("この手は可能", 1)


def test_chardet_is_not_imported_for_utf8():
    code = (
        "import io, sys, plyboard\n"
        "next(plyboard.read(io.BytesIO('[White \"R\\xe9ti\"] *'.encode()))).warnings\n"
        "sys.exit('chardet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@given(st.binary(max_size=40))
def test_a_guess_is_an_encoding_in_which_moves_stay_moves(data):
    assert b"1. e4 ;B[aa]".decode(guess_encoding(b"\xff" + data)) == "1. e4 ;B[aa]"


def test_the_warning_of_a_guess_shows_every_letter_that_may_be_wrong():
    # The first name is the same in both code pages, so it alone would hide the wrong guess.
    data = '[White "Zoë"] [Black "Zoë Lefèvre"] 1. e4 {Voilà} *'.encode("cp1252")
    warning = Decoded(data.decode("cp1250"), "cp1250", is_guess=True).guess_warning()
    assert "which gives 'Zoë', 'Lefčvre', 'Voilŕ';" in warning
    assert "--encoding" in warning
