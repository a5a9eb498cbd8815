from xml.etree import ElementTree

import pytest

import plyboard
from plyboard import Board, CoordError, Item, OptionError
from plyboard.drawing import Grid, Markup, element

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


def test_a_grid_that_moves_its_squares_shares_no_layers_with_plain_ones():
    class Staggered(Grid):
        def point(self, row, col):
            x, y = super().point(row, col)
            return x + 50 * row, y

    pictures = [kind(Board(2, 1), {"labels": False}).svg("") for kind in (Grid, Staggered, Grid)]
    assert [squares(svg)["1|0"] for svg in pictures] == [(12, 112), (62, 112), (12, 112)]


def test_boards_of_one_size_keep_their_own_holes_margins_and_shades():
    def drawn(board, shade, **options):
        grid = Grid(board, {"labels": False, "colors": {"dark": "#010203"}}, **options)
        grid.squares(lambda row, col: shade)
        return grid.svg("")

    assert squares(drawn(Board(1, 2), "light")) == {"0|0": (12, 12), "0|1": (112, 12)}
    assert squares(drawn(Board(1, 2, holes=["0|0"]), "light")) == {"0|1": (112, 12)}
    assert squares(drawn(Board(1, 2), "light", margin=(5, 0, 0, 7)))["0|0"] == (19, 17)
    assert ["#010203" in drawn(Board(1, 2), shade) for shade in ("light", "dark")] == [False, True]


def test_a_label_is_escaped_even_after_the_same_text_was_markup():
    for text, expected in ((Markup("<b/>"), "<b/>"), ("<b/>", "&lt;b/&gt;")):
        grid = Grid(Board(1, 1), {})
        grid.label([text], [])
        assert f">{expected}</text>" in grid.svg("")


def test_an_attribute_may_be_any_object_and_is_read_each_time():
    class Counter:
        count = 0

        def __str__(self):
            self.count += 1
            return f"<{self.count}"

    counter = Counter()
    assert [element("g", id=counter) for _ in range(2)] == ['<g id="&lt;1"/>', '<g id="&lt;2"/>']
    assert element("g", x=1.0, data_list=[1, 2]) == '<g x="1" data-list="[1, 2]"/>'
