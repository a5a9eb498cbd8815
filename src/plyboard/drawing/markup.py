"""SVG elements as text. Anything that is not `Markup` is escaped, so users' text stays text."""

import re
from functools import lru_cache
from html import escape
from typing import NamedTuple
from urllib.parse import urlencode

from plyboard.core.tables import Cache, Table

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
FONT = "system-ui, 'Segoe UI', 'DejaVu Sans', sans-serif"
_CENTRE_TO_BASELINE = 0.36  # Half the height of a capital, as a share of the font size.
_MOST_REMEMBERED = 8192
_LONGEST_REMEMBERED = 160


class Markup(str):
    """A string that is already SVG, so `element` does not escape it."""

    __slots__ = ()


class Words(NamedTuple):
    """Some text of a picture, and its `phrase`, or several of those with spaces between."""

    text: str
    phrase: str | None = None


def element(name: str, /, *children: str, **attributes: object) -> Markup:
    """Return an SVG element. Attribute values and children that are not `Markup` are escaped.

    In an attribute's name, `_` becomes `-`. A trailing `_` is dropped, as in `class_`.

    >>> element("text", "a < b", font_size=1.50, fill=None)
    '<text font-size="1.5">a &lt; b</text>'
    """
    try:
        written = "".join(map(_ATTRIBUTES.__getitem__, attributes.items()))
    except TypeError:  # A value cannot be hashed, and so cannot be looked up.
        written = "".join(map(_attribute, attributes, attributes.values()))
    if not children:
        return Markup(f"<{name}{written}/>")
    inside = "".join([child if isinstance(child, Markup) else _value(child) for child in children])
    return Markup(f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>")


def label(text: str, x: float, y: float, size: float, fill: str, **attributes: object) -> Markup:
    """Return a text element that is centred on a point.

    It is positioned by its baseline, because all renderers agree on that.
    """
    attributes.setdefault("text_anchor", "middle")
    baseline = y + _CENTRE_TO_BASELINE * size
    return element("text", text, x=x, y=baseline, font_size=size, fill=fill, **attributes)


def caption(words: Words, x: float, y: float, size: float, fill: str, **more: object) -> Markup:
    """A `label` that the browser can translate."""
    return label(words.text, x, y, size, fill, **more, data_word=words.phrase)


def tooltip(*parts: Words) -> Markup:
    """The title of a piece, which the browser can translate. Its parts have commas between."""
    text, phrases = zip(*parts, strict=True)
    return element("title", ", ".join(text), data_word=" ".join(phrases))


@lru_cache(maxsize=4096)
def phrase(name: str, /, **slots: object) -> str:
    """For `data_word`: what a text says, so that the browser can say it in another language.

    The page has words for the name. It translates the slots `seat` and `term` too.

    >>> phrase("piece", seat="white", term="gold general")
    'piece?seat=white&term=gold+general'
    """
    return f"{name}?{urlencode(slots)}" if slots else name


def number(value: float) -> str:
    """A number as short as a picture needs it."""
    return _NUMBERS[value]


def translate(x: float, y: float) -> str:
    """The `transform` that moves a part to a point."""
    return f"translate({_NUMBERS[x]} {_NUMBERS[y]})"


def _attribute(key: str, value: object) -> str:
    return "" if value is None else f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"'


def _value(value: object) -> str:
    if isinstance(value, int | float):
        return number(value)
    return escape(_NOT_XML.sub("\ufffd", str(value)), quote=False).replace('"', "&quot;")


class _WrittenAttributes(Cache[tuple[str, object], str]):
    """The text of each name and value, since pictures use the same few again and again.

    It keeps only short texts of values that cannot change.
    """

    def __missing__(self, pair: tuple[str, object]) -> str:
        key, value = pair
        written = _attribute(key, value)
        is_plain = value is None or type(value) in (str, int, float)
        if is_plain and len(written) <= _LONGEST_REMEMBERED:
            self.keep(pair, written)
        return written


_ATTRIBUTES = _WrittenAttributes(limit=_MOST_REMEMBERED)
# The `z` writes a negative zero as 0.
_NUMBERS: Table[float, str] = Table(lambda value: f"{round(value, 2):z.10g}", _MOST_REMEMBERED)
