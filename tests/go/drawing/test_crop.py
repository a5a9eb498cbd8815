import io
import re
from xml.etree import ElementTree

import pytest

import plyboard
from plyboard import CoordError, Mark, OptionError
from plyboard.go import GoGame, to_square
from tests.go.helpers import played


def find(svg, path):
    return ElementTree.fromstring(svg).findall(path)


def centres(svg):
    """The centre of each point that can be clicked, by its vertex on a 19x19 board."""
    return {
        to_square(area.get("data-coord")): (float(area.get("x")) + 50, float(area.get("y")) + 50)
        for area in find(svg, ".//*[@data-coord]")
    }


def corners(svg):
    """The points at the top left and the bottom right of a picture."""
    places = centres(svg)
    return min(places, key=places.get), max(places, key=places.get)


def strokes(svg, width):
    """The two ends of each line of the board that has this width."""
    (path,) = find(svg, f"{{*}}path[@stroke-width='{width}']")
    lines = set()
    for x, y, way, length in re.findall(r"M([\d.]+) ([\d.]+)([hv])([\d.]+)", path.get("d")):
        x, y, length = float(x), float(y), float(length)
        lines.add(((x, y), (x + length, y) if way == "h" else (x, y + length)))
    return lines


@pytest.mark.parametrize(
    ("crop", "expected"),
    [
        ("top-left", ("A19", "K10")),
        ("top-right", ("K19", "T10")),
        ("bottom-left", ("A10", "K1")),
        ("bottom_right", ("K10", "T1")),
        ("top", ("A19", "T10")),
        ("right", ("K19", "T1")),
        (("A1", "J10"), ("A10", "J1")),
        (["j1", "9|0"], ("A10", "J1")),
        (("D4", "D4"), ("D4", "D4")),
    ],
)
def test_a_crop_names_the_same_points_from_either_side(crop, expected):
    assert corners(GoGame().svg(crop=crop)) == expected
    assert corners(GoGame().svg(crop=crop, flipped=True)) == expected[::-1]


@pytest.mark.parametrize(
    ("moves", "look", "expected"),
    [
        ("Q16 R14", {"crop": True}, ("O19", "T12")),  # The near edges are taken in.
        ("K10", {"crop": True}, ("H12", "M8")),
        ("K10", {"crop": 1}, ("J11", "L9")),
        ("K10 L9", {"crop": 0}, ("K10", "L9")),
        ("K10", {"crop": 0, "marks": ["H10"], "highlights": {"K12": "red"}}, ("H12", "K10")),
        ("K10", {"crop": 0, "arrows": [("K10", "M10")], "candidates": [["K8"]]}, ("K10", "M8")),
        ("", {"crop": True}, ("A19", "T1")),
    ],
)
def test_fitting_the_stones_and_annotations(moves, look, expected):
    assert corners(played(moves, size=19).svg(**look)) == expected


def test_fitting_does_not_use_up_an_iterator():
    game = played("K10", size=19)
    assert game.svg(crop=True, marks=iter(["D4"])) == game.svg(crop=True, marks=["D4"])


@pytest.mark.parametrize("crop", [None, False])
def test_no_crop_is_the_whole_picture(crop):
    game = played("Q16", size=19)
    assert game.svg(crop=crop) == game.svg()
    assert "komi" in game.svg(crop=crop)


@pytest.mark.parametrize("crop", [("A1", "T19"), 19])
def test_a_crop_that_cuts_no_point_leaves_out_the_heading(crop):
    picture = played("Q16", size=19).svg(crop=crop)
    assert picture.count("data-coord") == 361
    assert "komi" not in picture


@pytest.mark.parametrize("flipped", [False, True])
def test_lines_end_at_an_edge_and_run_on_at_a_cut(flipped):
    svg = GoGame().svg(crop=("A1", "C2"), flipped=flipped)
    at, run_on = centres(svg), -44 if flipped else 44

    def along_row(first, last):
        return tuple(sorted([at[first], (at[last][0] + run_on, at[last][1])]))

    def up_column(first, last):
        return tuple(sorted([at[first], (at[last][0], at[last][1] - run_on)]))

    edges = {along_row("A1", "C1"), up_column("A1", "A2")}
    inner = {along_row("A2", "C2"), up_column("B1", "B2"), up_column("C1", "C2")}
    assert (strokes(svg, 6), strokes(svg, 3)) == (edges, edges | inner)


@pytest.mark.parametrize("flipped", [False, True])
def test_labels_and_stones_line_up_with_their_points(flipped):
    svg = played("J10 A1 K9", size=19).svg(crop=("H9", "K10"), flipped=flipped, numbers=True)
    at = centres(svg)
    labels = {text.text: text for text in find(svg, "{*}text") if not text.get("data-word")}
    assert set(labels) == {"H", "J", "K", "9", "10"}
    for vertex, (x, y) in at.items():
        assert float(labels[vertex[0]].get("x")) == x
        assert float(labels[vertex[1:]].get("y")) == pytest.approx(y, abs=15)
    stones = {g[1].text: g.get("transform") for g in find(svg, ".//*[@data-item]")}
    moved_to = "translate({:g} {:g})".format
    assert stones == {"1": moved_to(*at["J10"]), "3": moved_to(*at["K9"])}


def test_what_lies_outside_is_left_out():
    game = played("C3 Q16", size=19)
    outside = {
        "highlights": {"L11": "red"},
        "marks": [Mark("L3", label="a")],
        "arrows": [("C3", "L3"), ("Q4", "Q5")],
        "candidates": [["R3"]],
        "targets": ["L1"],
        "clicked": ["A11"],
        "ownership": {"L10": 1},
    }
    svg = game.svg(crop="bottom-left", **outside)
    assert svg == game.svg(crop="bottom-left")
    assert [stone.get("data-item") for stone in find(svg, ".//*[@data-item]")] == ["16|2"]
    assert len(find(svg, "{*}circle[@r='10']")) == 4  # The star points D4, D10, K4 and K10.


def test_a_candidate_keeps_its_rank_when_a_better_one_is_outside():
    svg = GoGame().svg(crop="bottom-left", candidates=[["Q16"], ["D4"]])
    assert [badge.get("data-rank") for badge in find(svg, ".//*[@data-rank]")] == ["2"]


def test_only_the_territory_in_the_picture_is_marked():
    game = played("C3", size=5)  # A lone stone owns every other point.
    assert len(find(game.svg(crop="top-left", territory=True), "{*}rect[@width='32']")) == 3 * 3 - 1


def test_a_records_node_is_cropped_with_its_labels():
    (record,) = plyboard.read(io.StringIO("(;SZ[19]AB[qc]AW[rd]LB[mc:a];B[rc])"))
    svg = record.root.svg(crop=True)
    assert corners(svg) == ("L19", "T14")
    assert "a" in [text.text for text in find(svg, ".//{*}text")]


@pytest.mark.parametrize("crop", ["corner", "A1", "", -1, 99, 1.5, ("A1",), ("A1", "B2", "C3"), {}])
def test_a_bad_crop(crop):
    with pytest.raises(OptionError, match="crop"):
        GoGame(size=9).svg(crop=crop)


@pytest.mark.parametrize(
    "look",
    [
        {"crop": ("A1", "K10")},
        {"crop": (0, 5)},
        {"crop": "top", "marks": ["K10"]},
        {"crop": "top", "arrows": [("A1", "K10")]},
        {"crop": True, "highlights": ["K10"]},
    ],
)
def test_a_point_off_the_board_is_still_refused(look):
    with pytest.raises(CoordError):
        GoGame(size=9).svg(**look)
