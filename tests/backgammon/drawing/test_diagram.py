"""The text diagram."""

from tests.backgammon.helpers import at


def test_the_diagram_counts_tall_stacks():
    lines = str(at("white=13:12 black=1:1 bar=2,0 dice=21")).splitlines()
    assert (lines[1].split()[1], lines[1].split()[-2], lines[5].split()[1]) == ("O", "X", "12")
    assert "pips 206, bar 2, off 1" in lines[-3]
