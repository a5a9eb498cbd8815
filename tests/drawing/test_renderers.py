"""Every default picture, as the two usual SVG libraries and a browser paint it."""

import io

import pytest

import plyboard
from plyboard.game.catalog import BUILT_IN

WIDTH = 120
GAMES = [
    (entry.name, {"variant": variant} if variant else {})
    for entry in BUILT_IN
    for variant in entry.variants or [None]
]


def by_resvg(svg):
    return bytes(pytest.importorskip("resvg_py").svg_to_bytes(svg_string=svg, width=WIDTH))


def by_cairosvg(svg):
    try:
        cairosvg = pytest.importorskip("cairosvg")
    except OSError:
        pytest.skip("the cairo library is not installed")
    return cairosvg.svg2png(bytestring=svg.encode(), output_width=WIDTH)


def colours(png):
    """Each colour of a picture with its share of the pixels, commonest first."""
    image = pytest.importorskip("PIL.Image").open(io.BytesIO(png)).convert("RGBA")
    pixels = image.width * image.height
    counts = sorted(image.getcolors(pixels), reverse=True)
    return {"#" + bytes(colour).hex(): count / pixels for count, colour in counts}


@pytest.mark.parametrize(("name", "options"), GAMES, ids=str)
def test_both_libraries_paint_the_picture_in_its_own_colours(name, options):
    game = plyboard.new(name, **options)
    game.play(game.legal_moves()[0])
    svg = game.svg()
    for render in (by_resvg, by_cairosvg):
        shares = colours(render(svg))
        commonest = next(iter(shares))
        assert commonest.removesuffix("ff") in svg.lower()
        assert shares[commonest] < 0.9


@pytest.mark.parametrize("render", [by_resvg, by_cairosvg])
def test_a_theme_that_follows_the_reader_is_light_where_nobody_reads(render):
    game = plyboard.new("backgammon", seed=1)
    assert render(game.svg(theme="auto")) == render(game.svg(style=False))


def test_a_page_restyles_backgammon_by_its_variables(program):
    pytest.importorskip("playwright")
    from tests.browser import chromium

    svg = plyboard.new("backgammon", seed=1).svg(theme="auto")
    with chromium(program("chromium")) as browser:
        page = browser.new_page(color_scheme="dark")
        page.set_content(f'<div style="--plyboard-felt: rgb(1, 2, 3)">{svg}</div>')
        felt, frame = (
            page.locator(f".fill-{part}").first.evaluate("part => getComputedStyle(part).fill")
            for part in ("felt", "frame")
        )
    assert (felt, frame) == ("rgb(1, 2, 3)", "rgb(43, 33, 27)")
