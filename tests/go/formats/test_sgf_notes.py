"""A node's notes as SGF's properties."""

import pytest
from sgfmill import sgf

from plyboard import Arrow, Evaluation, Mark, OptionError
from tests.records.helpers import read

TEXT = (
    "(;SZ[9]V[-1.5];B[cc]BL[59.5]WL[70]V[2]AR[aa:bc]TR[aa:ab]CR[dd]LB[ee:<b>:]C[See [%clk 1:00\\]]"
    ";W[gg]WL[61])"
)


def test_reading():
    (record,) = read(TEXT)
    black, white = record.main_line()
    assert (record.root.clock, black.clock, white.clock) == (None, 59.5, 61)
    assert [node.evaluation for node in record.root.walk()] == [(-1.5, None), (2, None), None]
    assert black.arrows == (Arrow("0|0", "2|1"),)
    assert set(black.marks) == {
        *(Mark("0|0", shape="triangle"), Mark("1|0", shape="triangle"), Mark("3|3")),
        Mark("4|4", shape="label", label="<b>:"),
    }
    assert (black.remark, record.warnings) == ("See [%clk 1:00]", ())
    assert "&lt;b&gt;:" in black.svg()


def test_sgfmill_reads_what_is_set():
    (record,) = read(TEXT)
    node = record.main_line()[0]
    node.clock, node.evaluation, node.arrows = 12, -3.5, [("A1", "B3")]
    node.marks = [Mark("C3", shape="square"), Mark("D4", label="a]b")]
    record.root.evaluation = None
    root, theirs, _ = sgf.Sgf_game.from_string(record.to_text()).get_main_sequence()
    assert not root.has_property("V")
    assert {name: theirs.get(name) for name in theirs.properties() if name not in "BC"} == {
        "BL": 12,
        "WL": 70,
        "V": -3.5,
        "AR": [((0, 0), (2, 1))],
        "SQ": {(2, 2)},
        "LB": [((3, 3), "a]b")],
    }


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("evaluation", Evaluation(wins_in=1)),
        ("arrows", [("A1", "A2", "red")]),
        ("arrows", [("A1", "A1")]),
        ("marks", ["A1", Mark("A1", shape="square")]),
        ("marks", ["A1", Mark("A2", "red")]),
    ],
)
def test_what_sgf_cannot_hold_is_refused(name, value):
    (record,) = read(TEXT)
    before = record.to_text()
    with pytest.raises(OptionError, match="SGF"):
        setattr(record.main_line()[0], name, value)
    assert record.to_text() == before


def test_damaged_properties_are_warnings():
    (record,) = read("(;SZ[9];B[cc]BL[soon]TR[zz][aa]AR[aa])")
    node = record.main_line()[0]
    assert (node.clock, node.arrows, len(node.marks)) == (None, (), 1)
    assert [each.split("'")[1] for each in record.warnings] == ["BL[soon]", "TR[zz]", "AR[aa]"]
