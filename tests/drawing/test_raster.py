"""`png` and `svg_to_png`."""

import base64
import io
import subprocess
import sys

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard import OptionError
from plyboard.drawing import svg_to_png
from plyboard.game.catalog import BUILT_IN

Image = pytest.importorskip("PIL.Image")
pytest.importorskip("resvg_py")
pytest.importorskip("ttf_opensans")
pytestmark = pytest.mark.filterwarnings("error")

RED = (255, 0, 0, 255)


def opened(png):
    return Image.open(io.BytesIO(png), formats=["PNG"])


def svg(inside="", size='width="40" height="40"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {size}>{inside}</svg>"


@pytest.mark.parametrize("name", [entry.name for entry in BUILT_IN])
def test_every_game_and_position_paints_its_svg(name):
    game = plyboard.new(name)
    game.play(game.legal_moves()[0])
    look = {"size": 101, "theme": "dark"}
    for subject in (game, game.position):
        png = subject.png(**look)
        assert opened(png).width == 101
        assert png == svg_to_png(subject.svg(**look))


def test_boards_nodes_analyses_and_reviews_paint_their_svg():
    (record,) = plyboard.read(io.StringIO("1. e4 {[%cal Ge7e5]} *"), format="pgn")
    game = record.game()
    studies = (game.analyse("easy", seed=1), plyboard.review(game, level="easy"))
    for subject in (game.board, record.main_line()[0], *studies):
        assert subject.png(size=200) == svg_to_png(subject.svg(size=200))


def test_squares_have_their_colours_and_places():
    png = plyboard.new("chess").png(size=206, labels=False, colors={"dark": "red"})
    # The border is 3 pixels wide and a square 25, so this is the middle of a3.
    assert opened(png).getpixel((15, 140)) == RED


def test_a_games_own_svg_and_its_defaults_are_honoured():
    class Plain(TicTacToeGame):
        def svg(self, fill="blue"):
            return svg(f'<rect width="40" height="40" fill="{fill}"/>')

    class Lettered(plyboard.fairy_chess.FairyChessGame):
        def svg(self, *, pieces="letters", **look):
            return super().svg(pieces=pieces, **look)

    assert opened(Plain().png(fill="red")).getcolors() == [(1600, RED)]
    shogi = plyboard.new("fairy_chess", variant="shogi")
    assert Lettered(variant="shogi").png(size=99) == shogi.png(size=99, pieces="letters")


def test_an_animated_picture_is_painted_as_it_ends():
    game = plyboard.new("match3", seed=1)
    game.play(game.legal_moves()[0])
    still, animated = (opened(game.png(size=200, animate=each)) for each in (False, True))
    pairs = zip(still.tobytes(), animated.tobytes(), strict=True)
    assert max(abs(one - other) for one, other in pairs) < 40  # Only the smoothing of edges.


@pytest.mark.parametrize(
    "family", ["sans-serif", "serif", "monospace", "cursive", "fantasy", "No Such Font"]
)
def test_text_is_drawn_in_any_family(family):
    assert opened(svg_to_png(svg(f'<text y="30" font-family="{family}">éЖΩ</text>'))).getbbox()


def test_without_system_fonts_labels_are_drawn_and_kanji_get_a_warning():
    script = """
import resvg_py, plyboard
paint = resvg_py.svg_to_bytes
resvg_py.svg_to_bytes = lambda svg, **more: paint(svg, **more | {"skip_system_fonts": True})
go = plyboard.new("go", size=5)
assert go.png(colors={"label": "red"}) != go.png(colors={"label": "blue"})
shogi = plyboard.new("fairy_chess", variant="shogi")
shogi.png(size=50, pieces="letters")
print("so far so good")
shogi.png(size=50)
"""
    done = subprocess.run([sys.executable, "-Werror", "-c", script], capture_output=True)
    assert b"so far so good" in done.stdout
    assert b"UserWarning: no installed font has" in done.stderr
    assert b"fonts-noto-cjk" in done.stderr


def test_only_drawn_text_needs_a_font():
    svg_to_png(svg("<title>\ufdd1</title>"))
    with pytest.warns(UserWarning, match="no installed font"):
        svg_to_png(svg("<text>a<tspan>\ufdd1</tspan></text>"))


def test_a_colour_that_resvg_cannot_read_gets_a_warning():
    svg_to_png(svg('<rect fill="rgb(1, 2, 3)" stroke="hsl(120 50% 50%)"/>'))
    with pytest.warns(UserWarning, match="cannot read the colour"):
        plyboard.new("chess").png(size=20, colors={"dark": "oklch(1)"})
    with pytest.warns(UserWarning, match="cannot read the colour 'gren'"):
        plyboard.new("chess").png(size=20, highlights={"e4": "gren", "e5": "teal"})


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ('width="30px" height="20.5"', (30, 21)),
        ('viewBox="0,0,30,20"', (30, 20)),
        ('width="100%" height="100%" viewBox="0 0 30 20"', (30, 20)),
        ('width="3in" height="2in" viewBox="0 0 30 20"', (30, 20)),
    ],
)
def test_the_size_is_the_stated_one(size, expected):
    assert opened(svg_to_png(svg(size=size))).size == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (b"<svg/>", "svg must be"),
        ("board.svg", "no SVG"),
        (svg("\ud800"), "no SVG"),
        ('<svg width="9" height="9"/>', "xmlns"),
        (svg(size=""), "needs a width"),
        (svg(size='viewBox="0 0 inf nan"'), "needs a width"),
        (svg(size='width="0" height="0"'), "cannot be drawn"),
        (svg(size='viewBox="0 0 1e9 1e9"'), "over the limit"),
        (plyboard.new("chess").svg(size=5001), "over the limit"),
    ],
    ids=range(9),
)
def test_what_cannot_be_painted_is_refused(text, words):
    with pytest.raises(OptionError, match=words):
        svg_to_png(text)


def embedded(kind, data):
    address = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return svg(f'<image width="40" height="40" href="{address}"/>')


def test_no_file_is_read_for_a_picture(tmp_path):
    path = tmp_path / "private.png"
    Image.new("RGBA", (4, 4), RED).save(path)
    image = f'<image width="40" height="40" href="{path}"/>'
    for text in (
        svg(image),
        svg(image.replace("href", "x:href")),
        svg(f'<filter id="f"><feImage href="{path}"/></filter>'),
        f"<!DOCTYPE svg [<!ENTITY hidden '{image}'>]>{svg('&hidden;')}",
    ):
        with pytest.raises(OptionError, match="no file is read"):
            svg_to_png(text)
    assert opened(svg_to_png(embedded("svg+xml", svg(image).encode()))).getbbox() is None
    assert opened(svg_to_png(embedded("png", path.read_bytes()))).getpixel((20, 20)) == RED


@pytest.mark.parametrize("module", ["resvg_py", "ttf_opensans"])
def test_a_missing_extra_gives_the_hint(module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ModuleNotFoundError, match=r"pip install '\.\[pictures\]'"):
        plyboard.new("chess").png()
