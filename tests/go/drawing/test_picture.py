from xml.etree import ElementTree

import pytest

from plyboard import CoordError, OptionError
from plyboard.go import GoGame
from tests.go.helpers import FINISHED, KO, played


def elements(svg, name):
    return list(ElementTree.fromstring(svg).iterfind(f".//{{*}}{name}"))


def stones(svg):
    """What is drawn on each stone, over the stone itself."""
    return {g.get("data-item"): list(g)[1:] for g in elements(svg, "g") if g.get("data-item")}


def test_text():
    game = played("A1 C3 pass pass", size=3)
    game.toggle_dead("C3")
    assert str(game).splitlines() == [
        "3 . . o",
        "2 . . .",
        "1 X . .",
        "  A B C",
        "captures: black (X) 0, white (O) 0",
        "B+1.5: black to accept or resume",
    ]


@pytest.mark.parametrize(("size", "stars"), [(2, 0), (5, 1), (8, 4), (9, 5), (13, 5), (19, 9)])
def test_star_points(size, stars):
    assert [c.get("r") for c in elements(GoGame(size=size).svg(), "circle")].count("10") == stars


def test_the_last_stone_is_marked_and_moves_are_numbered():
    game = played(KO, size=5)
    assert [coord for coord, marks in stones(game.svg()).items() if marks] == ["2|2"]
    numbers = {coord: marks[0].text for coord, marks in stones(game.svg(numbers=True)).items()}
    assert (numbers["1|1"], numbers["2|2"], len(numbers)) == ("1", "9", 8)


def test_scoring_shows_dead_stones_and_territory_at_the_same_size():
    game = GoGame(start=FINISHED)
    size = ElementTree.fromstring(game.svg()).get("viewBox")
    game.play("pass")
    game.play("pass")
    game.mark_dead(["B3", "F5"])
    svg = game.svg(theme="dark")
    assert [coord for coord, marks in stones(svg).items() if marks] == ["2|5", "4|1"]
    assert [rect.get("width") for rect in elements(svg, "rect")].count("32") == 13 + 20
    assert "W+14.5" in [text.text for text in elements(svg, "text")]
    assert ElementTree.fromstring(svg).get("viewBox") == size


@pytest.mark.parametrize(
    "look", [{"numbers": {"A1": "<b>"}}, {"territory": 1}, {"last_move": ["Z1"]}, {"number": True}]
)
def test_bad_looks(look):
    with pytest.raises((OptionError, CoordError)):
        GoGame(size=5).svg(**look)


def test_an_unknown_option_lists_each_choice_once():
    with pytest.raises(OptionError) as refusal:
        GoGame(size=5).svg(zoom=1)
    choices = str(refusal.value).partition("choose from ")[2].split(", ")
    assert (choices.count("theme"), choices.count("numbers")) == (1, 1)
    assert len(choices) == len(set(choices))
