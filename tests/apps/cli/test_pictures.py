"""The commands that write pictures."""

from pathlib import Path

import pytest

import plyboard

Image = pytest.importorskip("PIL.Image")
pytest.importorskip("resvg_py")
pytest.importorskip("ttf_opensans")


def test_show_draws_a_ply_with_its_arrows_and_options(run):
    Path("a.pgn").write_text("1. e4 {[%cal Ge7e5]} e5 (1... c5) 2. Ke3 *")
    node = next(plyboard.read("a.pgn")).main_line()[0]
    line = "show a.pgn --ply 1 --look size=90 --look flipped=true"
    assert run(f"{line} --output a.png") == (0, "", "")
    assert Path("a.png").read_bytes() == node.png(size=90, flipped=True)
    assert run(f"{line} --svg") == (0, node.svg(size=90, flipped=True) + "\n", "")


@pytest.mark.parametrize(("flags", "frames"), [("", 3), ("--game 2 --ply 1", 2), ("--ply 0", 1)])
def test_show_animates_up_to_a_ply(run, flags, frames):
    look = "--look size=40 --look frame-seconds=0.5"
    assert run(f"show games.pgn --output a.gif {look} {flags}")[0] == 0
    with Image.open("a.gif") as gif:
        assert (gif.n_frames, gif.info["duration"] % 2000) == (frames, 500)


@pytest.mark.parametrize(
    ("typed", "crop"), [("top-right", "top-right"), ('["A1","C3"]', ("A1", "C3"))]
)
def test_show_crops_a_go_diagram(run, typed, crop):
    Path("a.sgf").write_text("(;SZ[9];B[gc])")
    assert run(f"show a.sgf --output a.png --look crop={typed}")[0] == 0
    assert Path("a.png").read_bytes() == next(plyboard.read("a.sgf")).game().png(crop=crop)


def test_convert_and_review_write_pictures(run):
    Path("a.pgn").write_text("1. e4 *")
    assert run("convert a.pgn a.gif") == (0, "", "")
    assert run("review a.pgn --level easy --graph a.png")[0] == 0
    with Image.open("a.gif") as gif, Image.open("a.png") as png:
        assert (gif.n_frames, png.format) == (2, "PNG")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("show games.pgn --output a.jpg", ".png or .gif"),
        ("show games.pgn --output a.png --json", "neither"),
        ("show games.pgn --look size=90", "--look is for a picture"),
        ("show games.pgn --output a.png --look sise=90", "picture option"),
        ("show games.pgn --output a.png --look format=pgn", "no option of a picture"),
        ("convert games.pgn a.gif", "one game"),
        ("convert games.pgn games.pgn --to png", "would replace"),
    ],
)
def test_bad_usage_writes_nothing(run, line, words):
    status, _, error = run(line)
    assert (status, words in error) == (2, True)
    assert [path.name for path in Path().iterdir()] == ["games.pgn"]
