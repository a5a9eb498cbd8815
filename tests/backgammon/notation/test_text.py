"""Position text, and the refusal of bad text of any kind."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plyboard import ParseError, PlyboardError
from tests.backgammon.helpers import START, at, random_match

XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10"


@pytest.mark.parametrize(
    "options",
    [
        {"preset": "hypergammon-5"},
        {"variant": "tabula"},
        {"variant": "hypergammon", "points": 0, "cube": True, "beaver": True, "crawford": False},
    ],
    ids=str,
)
def test_text_keeps_the_whole_position(options):
    game = random_match(1, 150, **options)
    if not game.status().is_over:
        game.resign()
    for ply in game.history:
        assert at(ply.after.to_text(), variant=ply.after.variant) == ply.after


def test_plain_text_is_sugorokus():
    assert at("4HPwATDgc/ABMA").to_text() == f"{START} bar=0,0 reserve=0,0 off=0,0"
    assert at("\ufeff White=3:1, 2:1\nblack=6:1 ").checkers("white") == {3: 1, 2: 1, "off": 13}
    assert at("white= black=6:1").status().winner == "white"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("white=6:16 black=6:1", "16 checkers"),
        ("white=6:1 black=6:1 off=0,0", "1 checkers"),
        ("white=6:1 black=19:1", "both sides have checkers on White's point 6"),
        ("white=25:1 black=6:1", "1 to 24"),
        ("white=6:1,6:2 black=6:1", "two stacks"),
        ("white=٦:1 black=6:1", "cannot read"),
        ("white=6:1", "no field black"),
        ("white= black=", "both sides have borne off"),
        (f"{START} turn=white turn=black", "twice"),
        (f"{START} colour=red", "not a field"),
        (f"{START} dice=521", "2 dice, not 3"),
        (f"{START} cube=2", "no cube"),
        (f"{START} cube=3 rules=cube", "power of two"),
        (f"{START} score=5,0 points=5", "already won"),
        (f"{START} crawford=on points=5", "Crawford"),
        (f"{START} phase=double-offered", "without the cube"),
        (f"{START} phase=beaver-offered", "beaver needs"),
        (f"{START} phase=over", "ending"),
        ("4HPwATDgc/ABM", "14 Base64"),
        ("//////////////", "too many checkers"),
        ("//8AAAAAAAAAAA", "16 checkers"),
        ("4HPwATDgc/ABMA:////////////", "out of range"),
        ("4HPwATDgc/ABMA:MAygABAAAAAE", "over"),
        (XGID.replace(":52:", ":R:"), "raccoon"),
        (XGID.replace("=-", "=A"), "opponent's bar"),
        (XGID[:-6], "not an XGID"),
        (" " * 2000, "limit"),
    ],
)
def test_bad_text(text, words):
    with pytest.raises(ParseError, match=words):
        at(text)


@given(st.sampled_from([XGID, f"{START} dice=52", "4HPwATDgc/ABMA:QYkqASAAIAAA"]), st.data())
def test_damaged_text_reads_right_or_is_refused(text, data):
    place = data.draw(st.integers(0, len(text) - 1))
    damaged = text[:place] + data.draw(st.text("09aAZ:,=-/ ²", max_size=2)) + text[place + 1 :]
    try:
        position = at(damaged)
    except PlyboardError:
        return
    assert at(position.to_text()) == position
