"""The colours of the boards and the checker sets, and the style sheet that makes them variables."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from typing import Any, cast

from plyboard.backgammon.drawing.look import BackgammonLook
from plyboard.core import checks
from plyboard.drawing import Look, Markup, element
from plyboard.drawing.look import palette

_BOARD_PARTS = ("frame", "bar", "tray", "felt", "point_a", "point_b", "number")
# Each board has a colour for each of those parts in the light theme, and then in the dark one.
BOARDS = {
    "green": (
        "#6b4428 #5c3920 #3d2514 #2f7551 #eadbb4 #b5482f #f3e4c8",
        "#2b211b #241b16 #16100c #1f4a37 #a99e80 #8a3d2c #cdbfa8",
    ),
    "blue": (
        "#27384f #203045 #15202f #4479ad #e6edf3 #e0a050 #dbe6f2",
        "#171f2b #131a24 #0b1017 #294b6d #9fadba #a07439 #aebccd",
    ),
    "red": (
        "#4a2a20 #3f2219 #28140e #96343a #f0dfc0 #d39a52 #f3e0cf",
        "#261816 #201412 #130b0a #612529 #ad9f88 #966d3b #cdb8aa",
    ),
    "black": (
        "#202226 #191b1e #0f1012 #4d525a #dcdee2 #c2483e #d9dce1",
        "#141518 #101113 #08090a #393d44 #999ca3 #8d3832 #b0b4bb",
    ),
    "wood": (
        "#7a4e2a #6c4322 #4a2c14 #e2bf88 #b5793e #7e3b22 #f8ead0",
        "#33241a #2b1e15 #1a110b #8a6b44 #b39060 #57301d #d5c2a5",
    ),
}
_CHECKER_PARTS = ("white", "white_edge", "black", "black_edge")
CHECKERS = {
    "classic": "#faf5e8 #7d715c #292522 #958c82",
    "red-and-white": "#fcfaf5 #7c7870 #cf2a2f #4d0b0e",
    "gold-and-blue": "#f4c74a #76550c #1f4aa8 #a9c3f5",
    "contrast": "#ffffff #000000 #000000 #ffffff",
}
_SHARED_COLORS = {
    "selected": "#ffc928",
    "target": "#54e0ff",
    "last_move": "#fff3a0",
    "arrow": "#ffa726",
    "die": "#fffdf7",
    "pip": "#26211d",
    "cube": "#f7efd9",
    "cube_ink": "#7a1f18",
}


class Paint:
    """Gives each element its colours twice: as attributes, and as classes for the style sheet.

    The attributes serve where style sheets are not read or not allowed.
    """

    def __init__(self, look: BackgammonLook) -> None:
        board = checks.one_of("board", look.get("board", "green"), BOARDS)
        self.checkers = checks.one_of("checkers", look.get("checkers", "classic"), CHECKERS)
        theme = checks.one_of("theme", look.get("theme", "light"), ("light", "dark", "auto"))
        self._is_styled = checks.flag("style", look.get("style", True))
        common = _SHARED_COLORS | _named(_CHECKER_PARTS, CHECKERS[self.checkers])
        light, dark = (common | _named(_BOARD_PARTS, colors) for colors in BOARDS[board])
        themes = {"light": light, "dark": dark}
        shown = list(themes) if theme == "auto" else [theme]
        self._palettes = [palette(cast(Look, {**look, "theme": name}), themes) for name in shown]
        # The style sheet has a rule for each attribute and colour that were used, in this order.
        self._used: dict[tuple[str, str], None] = {}
        self._painted: dict[tuple[str | None, str | None], Mapping[str, Any]] = {}

    def __call__(self, fill: str | None = None, stroke: str | None = None) -> Mapping[str, Any]:
        """The attributes of an element with colours of these names."""
        if (fill, stroke) not in self._painted:
            self._painted[fill, stroke] = self._attributes(fill, stroke)
        return self._painted[fill, stroke]

    def _attributes(self, fill: str | None, stroke: str | None) -> dict[str, Any]:
        given = {"fill": fill, "stroke": stroke}
        uses = [(attribute, name) for attribute, name in given.items() if name]
        self._used |= dict.fromkeys(uses)
        colors = {attribute: self.color(name) for attribute, name in uses}
        classes = " ".join(f"{attribute}-{name}" for attribute, name in uses)
        return {"fill": "none", **colors, "class_": classes if self._is_styled else None}

    def color(self, name: str) -> str:
        """The colour of a name."""
        return self._palettes[0][name]

    def with_style_sheet(self, parts: list[Markup]) -> list[Markup]:
        """The parts under a style sheet, which touches no other picture on the page."""
        if not self._is_styled:
            return parts
        scope = f"plyboard-{zlib.crc32(repr(self._palettes).encode()):08x}"
        usual, *in_dark_mode = (self._rules(scope, colors) for colors in self._palettes)
        queries = (f"@media (prefers-color-scheme:dark){{{rules}}}" for rules in in_dark_mode)
        # resvg and CairoSVG know no variables. They pass over this rule, and use the attributes.
        sheet = f"@supports (fill:var(--a)){{{usual}{''.join(queries)}}}"
        return [element("style", sheet), element("g", *parts, class_=scope)]

    def _rules(self, scope: str, colors: dict[str, str]) -> str:
        rules = []
        for attribute, name in self._used:
            value = f"var(--plyboard-{name.replace('_', '-')},{colors[name]})"
            rules.append(f".{scope} .{attribute}-{name}{{{attribute}:{value}}}")
        return "".join(rules)


def _named(parts: tuple[str, ...], colors: str) -> dict[str, str]:
    """The colours of a row of `BOARDS` or `CHECKERS`, by the part that each is for."""
    return dict(zip(parts, colors.split(), strict=True))
