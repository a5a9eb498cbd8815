"""Ranks with their gaps as counts."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plyboard.core.run_length import EMPTY, read_rank, write_rank


@pytest.mark.parametrize(
    ("text", "separator", "symbols"),
    [
        ("rnbqkbnr", "", list("rnbqkbnr")),
        ("1r12+P", "", [EMPTY, "r", *[EMPTY] * 12, "+P"]),
        ("x,3,rK", ",", ["x", EMPTY, EMPTY, EMPTY, "rK"]),
    ],
)
def test_both_ways(text, separator, symbols):
    assert read_rank(text, separator) == symbols
    assert write_rank(symbols, separator) == text


@pytest.mark.parametrize(("text", "separator"), [("0", ""), ("٣", ""), ("a,,b", ","), ("100", ",")])
def test_what_is_no_count_makes_no_gap(text, separator):
    assert EMPTY not in read_rank(text, separator)


@given(st.lists(st.sampled_from([EMPTY, EMPTY, "k", "+P"]), min_size=1, max_size=99))
def test_what_is_written_reads_back(symbols):
    for separator in ("", ","):
        assert read_rank(write_rank(symbols, separator), separator) == symbols
