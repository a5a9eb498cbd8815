from xml.etree import ElementTree

import pytest

import plyboard
from plyboard import Board, CoordError, Item, OptionError

NASTY = '"><script>&\x00'


def squares(svg):
    found = ElementTree.fromstring(svg).iterfind(".//*[@data-coord]")
    return {each.get("data-coord"): (float(each.get("x")), float(each.get("y"))) for each in found}


def test_each_square_is_marked_and_flipping_turns_the_board():
    game = plyboard.new("chess")
    usual, flipped = squares(game.svg()), squares(game.svg(flipped=True))
    assert list(usual) == list(game.board)
    assert usual["0|0"] == flipped["7|7"] == min(usual.values())
    assert game.svg(view="black") == game.svg(flipped=True)


def test_users_text_stays_text():
    board = Board(1, 2, items={"0|0": Item(NASTY, NASTY), "0|1": "<b>"})
    root = ElementTree.fromstring(board.svg(description=NASTY))
    assert root.get("aria-label") == '"><script>&\ufffd'
    assert "<b>" in root.itertext()
    assert not [each for each in root.iter() if each.tag.endswith(("script", "}b"))]
    assert "\x1b" not in str(Board(1, 1, items={"0|0": "\x1b[2J"}))


def test_colours_and_marks():
    game = plyboard.new("chess")
    marks = {"last_move": "#111111", "highlight": "#222222", "arrow": "#333333"}
    assert not any(color in game.svg(colors=marks) for color in marks.values())
    game.play("e4")
    svg = game.svg(theme="dark", colors=marks, highlights=["d5"], arrows=[("g8", "2|5")])
    assert [svg.count(color) for color in marks.values()] == [2, 1, 1]


@pytest.mark.parametrize(
    "look",
    [
        {"theme": "blue"},
        {"colors": {"dark": NASTY}},
        {"colors": {"x": "red"}},
        {"flip": 1},
        {"size": 0},
    ],
)
def test_bad_options(look):
    with pytest.raises(OptionError):
        plyboard.new("chess").svg(**look)


def test_marks_off_the_board_are_refused():
    with pytest.raises(CoordError):
        Board(2, 2).svg(highlights=["5|5"])
