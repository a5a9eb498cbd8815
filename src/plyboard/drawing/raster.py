"""From SVG to PNG, by resvg and with a font that comes with the `pictures` extra."""

from __future__ import annotations

import math
import re
import warnings
from functools import lru_cache
from typing import TYPE_CHECKING

from plyboard.core import checks
from plyboard.core.extras import require
from plyboard.drawing.markup import FONT, element, label
from plyboard.errors import OptionError

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MAX_PIXELS = 25_000_000
"""The most pixels in a PNG, or in one frame of a GIF."""

MAX_GIF_PIXELS = 1_000_000_000
"""The most pixels in all the frames of a GIF together."""

_NAMESPACE = "http://www.w3.org/2000/svg"
_OWN_FONT = "Open Sans"
# resvg leaves out text whose family it cannot find, so each generic family is given our font.
_GENERIC_FAMILIES = ("font", "serif", "sans_serif", "monospace", "cursive", "fantasy")
_NAMES_A_FONT = re.compile(r"font-family|font\s*:")
_IN_NO_FONT = "\ufdd0"  # Unicode will never assign this code point.
_CSS_PIXELS_PER_INCH = 96
_LENGTH_IN_PIXELS = re.compile(r"(\d+(?:\.\d+)?)(?:px)?")
# resvg opens any other address of an image as a local file.
_ADDRESS_IN_THE_PICTURE = re.compile(r"#[\w.-]+\Z|data:image/[\w+.;= -]+,")
# Hex colours, references and keywords need no test. An animation's `fill` is `freeze` or `remove`.
_SURE_PAINT = re.compile(
    r"#(?:[0-9a-fA-F]{3}){1,2}|url\(.*|none|inherit|currentColor|context-\w+|freeze|remove"
)


def svg_to_png(svg: str) -> bytes:
    """Render SVG text as a PNG, at the size that the SVG states. It needs the `pictures` extra.

    An SVG that refers to a file is refused. A warning is issued if no installed font has one of its
    characters.
    """
    # Without our list of the reader's fonts, the picture is the same on every machine.
    svg = checks.instance("svg", svg, str).strip().replace(f' font-family="{FONT}"', "")
    root = _parsed(svg)
    size = _size_of(root)
    _refuse_files(root)
    # Looking through the system's fonts takes time on each call, so it is done only at need.
    unusual = sorted(character for character in _characters(root) if not character.isascii())
    png = _render(svg, size, system_fonts=bool(unusual or _NAMES_A_FONT.search(svg)))
    if missing := next((each for each in unusual if not _has_glyph(each)), None):
        warnings.warn(
            f"no installed font has {missing!r}, so it is drawn as a box; install one, such as"
            " Debian's fonts-noto-cjk for kanji",
            stacklevel=3,
        )
    for color in _doubtful_colors(root):
        if not _is_known_color(color):
            message = f"resvg cannot read the colour {checks.brief(color)}; write it like '#b58d66'"
            warnings.warn(message, stacklevel=3)
    return png


def png_size(svg: str) -> tuple[int, int]:
    """The width and height that `svg_to_png` would give, found without painting."""
    return _size_of(_parsed(checks.instance("svg", svg, str).strip()))


def _parsed(svg: str) -> Element:
    from xml.etree import ElementTree

    try:
        root = ElementTree.fromstring(svg)
    except (ElementTree.ParseError, UnicodeError) as error:
        raise OptionError(f"the picture is no SVG: {error}") from None
    if root.tag != f"{{{_NAMESPACE}}}svg":  # Without the namespace, resvg would draw no text.
        raise OptionError(f'the picture is no SVG: it must start with <svg xmlns="{_NAMESPACE}"')
    return root


def _size_of(root: Element) -> tuple[int, int]:
    """The size in pixels, by `width` and `height` if both are in pixels, or else by `viewBox`."""
    lengths = [_LENGTH_IN_PIXELS.fullmatch(root.get(side, "")) for side in ("width", "height")]
    sides = [length[1] for length in lengths if length]
    if len(sides) < 2:
        sides = root.get("viewBox", "").replace(",", " ").split()[2:]
    try:
        width, height = (max(math.ceil(float(side)), 1) for side in sides)
    except (ValueError, OverflowError):
        raise OptionError("the SVG needs a width and a height in pixels, or a viewBox") from None
    if width * height > MAX_PIXELS:
        raise OptionError(
            f"a picture of {width:,} by {height:,} is over the limit of {MAX_PIXELS:,} pixels;"
            " give a smaller size"
        )
    return width, height


def _local_name(name: str) -> str:
    """The name of an element or an attribute without its namespace."""
    return name.rpartition("}")[2]


def _refuse_files(root: Element) -> None:
    images = (each for each in root.iter() if _local_name(each.tag) in ("image", "feImage"))
    for image in images:
        for name, address in image.items():
            if _local_name(name) == "href" and not _ADDRESS_IN_THE_PICTURE.match(address):
                raise OptionError(
                    f"the SVG refers to {checks.brief(address)}, and no file is read for a"
                    " picture; embed the image as a data: URL"
                )


def _characters(root: Element) -> set[str]:
    """Those that are drawn, which leaves out tooltips and descriptions."""
    texts = (each for each in root.iter() if _local_name(each.tag) == "text")
    return {character for text in texts for character in "".join(text.itertext())}


def _doubtful_colors(root: Element) -> list[str]:
    """A name may be misspelt, and resvg knows fewer forms of `rgb(...)` than browsers do."""
    paints = {each.get(name, "") for each in root.iter() for name in ("fill", "stroke")}
    return sorted(paint for paint in paints if paint and not _SURE_PAINT.fullmatch(paint))


@lru_cache(maxsize=1024)
def _is_known_color(color: str) -> bool:
    """resvg paints an unknown colour black without a word, but refuses it as a background."""
    try:
        _render(element("svg", xmlns=_NAMESPACE), (1, 1), background=color)
    except OptionError:
        return False
    return True


def _has_glyph(character: str) -> bool:
    """resvg does not report a missing glyph, so the character is compared with a missing one."""
    return _sample(character) != _sample(_IN_NO_FONT)


@lru_cache(maxsize=1024)
def _sample(character: str) -> bytes:
    """A small PNG of one character."""
    svg = element("svg", label(character, 8, 8, 12, "black"), xmlns=_NAMESPACE, width=16, height=16)
    return _render(svg, (16, 16), system_fonts=True)


def _render(
    svg: str, size: tuple[int, int], *, system_fonts: bool = False, background: str | None = None
) -> bytes:
    resvg, open_sans = require("resvg_py", "pictures"), require("ttf_opensans", "pictures")
    try:
        png: bytes = resvg.svg_to_bytes(
            svg,
            width=size[0],
            height=size[1],
            dpi=_CSS_PIXELS_PER_INCH,
            background=background,
            skip_system_fonts=not system_fonts,
            font_files=[str(font.path) for font in open_sans.FONTS],
            **{f"{family}_family": _OWN_FONT for family in _GENERIC_FAMILIES},
        )
    except ValueError as error:
        raise OptionError(f"the SVG cannot be drawn: {error}") from None
    return png
