"""Highlights, arrows and marks in colours of their own."""

import io
from xml.etree import ElementTree

import pytest

import plyboard
from plyboard import Arrow, Board, CoordError, Mark, OptionError
from plyboard.game.catalog import BUILT_IN

NASTY = '"/><script>'


def painted(svg, color):
    """The elements that are filled or stroked with a colour."""
    parts = ElementTree.fromstring(svg).iter()
    return [part for part in parts if color in (part.get("fill"), part.get("stroke"))]


@pytest.mark.parametrize("name", [entry.name for entry in BUILT_IN])
def test_each_annotation_has_its_own_colour_in_every_game(name):
    game = plyboard.new(name)
    first, second, *_ = [coord for coord, _ in game.board.items()] or list(game.board)
    colors = ["#ff880080", "rgba(1, 2, 3, 0.25)", "purple", "#010203", "hsl(10 20% 30%)"]
    svg = game.svg(
        highlights={first: colors[0], second: colors[1]},
        arrows=[(first, second, colors[2]), Arrow(second, first, colors[3])],
        marks=[Mark(first, colors[4], "square")],
    )
    found = [painted(svg, color) for color in colors]
    assert [len(parts) for parts in found] == [1] * 5
    # A class would let backgammon's style sheet paint over the colour.
    assert [parts[0].get("class") for parts in found] == [None] * 5


def test_the_ways_to_write_highlights_agree():
    game = plyboard.new("chess")
    svg = game.svg(highlights=[("e4", "#123456"), "d5"], colors={"highlight": "#654321"})
    corners = [
        (part.get("x"), part.get("y"))
        for color in ("#123456", "#654321")
        for part in painted(svg, color)
    ]
    assert corners == [("444", "444"), ("344", "344")]
    for same in ({"e4": "#123456", "d5": None}, iter([["e4", "#123456"], ("d5", None)])):
        assert game.svg(highlights=same, colors={"highlight": "#654321"}) == svg


def test_a_named_colour_is_one_shade_for_all_annotations():
    look = {"highlights": {"e4": "red"}, "arrows": [("a1", "a3", "red")], "marks": [("h4", "red")]}
    svg = plyboard.new("chess").svg(**look)
    (shade,) = {
        part.get("fill") for part in ElementTree.fromstring(svg).iterfind("{*}rect[@opacity]")
    }
    assert len(painted(svg, shade)) == 3


def test_a_mapping_without_colours_highlights_its_keys():
    board = Board(3, 3)
    steps = board.reachable("0|0", steps=1)
    assert board.svg(highlights=steps) == board.svg(highlights=list(steps))


@pytest.mark.parametrize("name", ["chess", "backgammon"])
@pytest.mark.parametrize("color", [NASTY, "url(#a)", "", "#12"])
def test_what_is_no_colour_is_refused_with_its_place(name, color):
    game = plyboard.new(name)
    for look in ({"highlights": {"0|1": color}}, {"marks": [("0|1", color)]}):
        with pytest.raises(OptionError, match=r"unknown colour .* at '0\|1'"):
            game.svg(**look)
    with pytest.raises(OptionError, match=r"unknown colour .* arrow at '0\|1'"):
        game.svg(arrows=[("0|1", "0|2", color)])


def test_a_bad_third_field_of_an_arrow_can_still_be_caught_as_a_coord_error():
    with pytest.raises(CoordError):
        plyboard.new("chess").svg(arrows=[("e2", "e4", "e5")])


@pytest.mark.parametrize("highlights", ["e4", [("e4", 1)], [("e4",)], [("e9", "red")], [None]])
def test_bad_highlights(highlights):
    with pytest.raises((OptionError, CoordError)):
        plyboard.new("chess").svg(highlights=highlights)


def test_a_shape_in_the_place_of_a_colour_is_refused():
    with pytest.raises(OptionError, match="unknown colour 'square'"):
        plyboard.new("chess").svg(marks=[Mark("e4", "square")])


def test_a_record_holds_only_the_four_names():
    (record,) = plyboard.read(io.StringIO('[Event "?"]\n\n1. e4 *'))
    node, advice = record.main_line()[0], "a record holds only green, red, yellow, blue"
    with pytest.raises(CoordError, match=advice):
        node.arrows = [("e2", "e4", "#ff8800")]
    with pytest.raises(OptionError, match=advice):
        node.marks = [Mark("e4", "#ff8800")]
    assert (node.arrows, node.marks) == ((), ())
    assert painted(node.svg(arrows=[("e2", "e4", "#ff8800")]), "#ff8800")


@pytest.mark.parametrize(
    ("look", "advice"),
    [
        ({"marks": {"e4": "A"}}, "label='A'"),
        ({"arrows": ["e2e4"]}, "pair of squares"),
        ({"arrows": ("e2", "e4")}, "pair of squares"),
    ],
)
def test_a_natural_guess_is_shown_the_right_form(look, advice):
    with pytest.raises(OptionError, match=advice):
        plyboard.new("chess").svg(**look)
