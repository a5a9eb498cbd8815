"""The picture."""

from xml.etree import ElementTree

import pytest

from plyboard import CoordError, OptionError
from plyboard.backgammon import BackgammonGame
from plyboard.backgammon.drawing.colors import BOARDS, CHECKERS
from tests.backgammon.helpers import START, at, manual, random_match


def marked(svg, name):
    found = ElementTree.fromstring(svg).iterfind(f".//*[@data-{name}]")
    return [(each.get(f"data-{name}"), each) for each in found]


def test_every_choice_gives_another_picture():
    game = manual(start=f"{START} dice=31", preset="backgammon-5")
    offered = BackgammonGame.picture_options
    assert (offered["board"], offered["checkers"]) == (tuple(BOARDS), tuple(CHECKERS))
    assert game.svg() == game.svg(**{name: choices[0] for name, choices in offered.items()})
    looks = [{name: choice} for name, choices in offered.items() for choice in choices[1:]]
    looks += [{}, {"theme": "dark"}, {"theme": "auto"}, {"view": "black"}, {"labels": False}]
    looks += [{"style": False}, {"colors": {"felt": "#123"}}, {"highlights": ["bar"]}]
    looks += [{"arrows": [("8", "5")]}, {"targets": ["off"]}, {"clicked": ["8"]}]
    assert len({game.svg(**look) for look in looks}) == len(looks)
    assert game.svg(flipped=True) == game.svg(view="black")


def test_the_size_holds_through_a_match():
    plies = random_match(1, preset="hypergammon-3").history[::5]
    assert len({ElementTree.fromstring(ply.after.svg()).get("viewBox") for ply in plies}) == 1


@pytest.mark.parametrize("orientation", ["landscape", "portrait"])
@pytest.mark.parametrize("home", ["right", "left"])
@pytest.mark.parametrize("view", ["white", "black"])
def test_the_viewers_home_is_at_the_bottom_and_checkers_stand_on_their_coords(
    orientation, home, view
):
    position = at("white=13:7,1:1 black=6:2 bar=2,0 reserve=3,4")
    look = {"orientation": orientation, "home": home, "view": view}
    layout, svg = position.layout(**look), position.svg(**look)
    x, y, *_ = layout.boxes["1|11" if view == "white" else "0|11"]
    assert (x > layout.width / 2 - 1, y > layout.height / 2) == (home == "right", True)
    assert sorted(coord for coord, _ in marked(svg, "coord")) == sorted(position.to_board())
    items = marked(svg, "item")
    assert sorted(coord for coord, _ in items) == sorted(dict(position.to_board().items()))
    for coord, item in items:
        centre = item.get("transform", f"translate({item.get('x')} {item.get('y')})")[10:-1].split()
        left, top, width, height = layout.boxes[coord]
        assert left <= float(centre[0]) <= left + width
        assert top <= float(centre[1]) <= top + height


def test_a_half_played_turn_is_drawn():
    svg = manual(start=f"{START} dice=44").svg(clicked=["13", "9", "24"], targets=["20"])
    assert "1|3" in dict(marked(svg, "item"))
    assert (len(marked(svg, "die")), len(marked(svg, "spent"))) == (4, 1)
    assert "163 pips" in svg


def test_a_die_that_cannot_be_played_is_faint():
    svg = manual(start="white=24:1,1:1 black=12:2 dice=65").svg()
    assert [die.get("data-die") for _, die in marked(svg, "spent")] == ["5"]


def test_the_cube_and_the_news():
    assert not marked(manual(start=START).svg(), "cube")
    game = manual(start=START, preset="backgammon-5")
    assert "".join(marked(game.svg(), "cube")[0][1].itertext()) == "64"
    game.play("double")
    assert "White doubles to 2" in game.svg()
    game.play("drop")
    assert "Game 1: white won 1 point (drop)" in game.svg()


def test_colours_are_variables_and_text_stays_text():
    svg = at(START).svg(colors={"point_a": "#abcdef"}, description='"><script>')
    assert "var(--plyboard-point-a,#abcdef)" in svg
    assert ElementTree.fromstring(svg).get("aria-label") == '"><script>'
    assert "<style" not in at(START).svg(style=False)


@pytest.mark.parametrize(
    "look",
    [
        {"board": "pink"},
        {"felt": "red"},
        {"colors": {"felt": "red}*{display:none"}},
        {"view": "red"},
        {"clicked": ["2|0"]},
        {"arrows": [("8",)]},
    ],
    ids=str,
)
def test_bad_looks(look):
    with pytest.raises((OptionError, CoordError)):
        at(START).svg(**look)
