"""Diagrams and pictures."""

from xml.etree import ElementTree

from tests.checkers.helpers import at, played

SVG = "{http://www.w3.org/2000/svg}"


def labels(svg):
    return {
        text.text: (float(text.get("x")), float(text.get("y")))
        for text in ElementTree.fromstring(svg).iter(f"{SVG}text")
    }


def test_a_numbered_diagram():
    lines = str(played("", "B:WK29,22:B1,K8", "american")).splitlines()
    assert lines[0] == "  1-4   b   .   .   ."
    assert lines[1] == "  5-8 .   .   .   B"
    assert lines[7] == "29-32 W   .   .   ."


def test_a_lettered_diagram():
    lines = str(played("", "W:WKa1:Bb8,c7", "turkish").position).splitlines()
    assert (lines[0], *lines[-2:]) == (
        "8 . b . . . . . .",
        "1 W . . . . . . .",
        "  a b c d e f g h",
    )


def test_squares_are_numbered_from_the_top_left():
    usual, flipped = labels(played().svg()), labels(played().svg(view="black"))
    assert set(usual) == {str(number) for number in range(1, 51)}
    assert usual["1"][0] < usual["5"][0]
    assert usual["1"][1] < usual["46"][1]
    assert flipped["1"] == usual["50"]
    assert labels(played().svg(labels=False)) == {}
    assert set(labels(played(variant="russian").svg())) == set("abcdefgh12345678")


def test_only_pieces_on_the_board_can_be_picked_up():
    game = played("32x14", "W:W32:B28,K19,1")
    picture = ElementTree.fromstring(game.svg(highlights=[1], arrows=[(1, 6)]))
    assert {each.get("data-item") for each in picture.iter()} == {None, at(14), at(1)}
    assert "crown" in game.svg()
    assert "crown" not in game.position.svg()
