"""SVG elements as text. Anything that is not `Markup` is escaped, so users' text stays text."""

import re
from html import escape

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
FONT = "system-ui, 'Segoe UI', 'DejaVu Sans', sans-serif"
_CENTRE_TO_BASELINE = 0.36  # Half the height of a capital, as a share of the font size.


class Markup(str):
    """Text that is SVG already."""

    __slots__ = ()


def element(name: str, /, *children: str, **attributes: object) -> Markup:
    """An element. In attribute names `_` stands for `-`, and a last one is dropped (`class_`).

    >>> element("text", "a < b", font_size=1.50, fill=None)
    '<text font-size="1.5">a &lt; b</text>'
    """
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    inside = "".join(child if isinstance(child, Markup) else _value(child) for child in children)
    return Markup(f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>")


def label(text: str, x: float, y: float, size: float, fill: str, **attributes: object) -> Markup:
    """Text centred on a point. It is placed by its baseline, which every renderer agrees on."""
    attributes.setdefault("text_anchor", "middle")
    baseline = y + _CENTRE_TO_BASELINE * size
    return element("text", text, x=x, y=baseline, font_size=size, fill=fill, **attributes)


def number(value: float) -> str:
    """A number as short as a picture needs it."""
    return f"{round(value, 2):z.10g}"  # The `z` writes a negative zero as 0.


def _value(value: object) -> str:
    if isinstance(value, int | float):
        return number(value)
    return escape(_NOT_XML.sub("\ufffd", str(value)), quote=False).replace('"', "&quot;")
