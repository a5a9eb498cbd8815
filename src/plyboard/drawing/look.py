"""The options that every picture takes, and the colours of the themes."""

import re
from collections.abc import Iterable, Mapping
from typing import TypedDict

from plyboard.core import checks
from plyboard.core.markings import Arrow, Mark, MoveAsArrow
from plyboard.errors import OptionError


class Look(TypedDict, total=False):
    """The keywords of every `svg` method. Squares are coords, or the game's own names."""

    flipped: bool
    """Whether to show the board from the other side."""
    view: str
    """The player whose side is at the bottom, where the game has sides."""
    theme: str
    """`light` or `dark`."""
    colors: Mapping[str, str]
    """Colours that replace the theme's, by their names in the theme."""
    labels: bool
    """Whether rows and columns are labelled."""
    size: int
    """The width in pixels."""
    description: str
    """What a screen reader says."""
    last_move: Iterable[str]
    """The squares to mark as the last move."""
    highlights: Iterable[str | tuple[str, str | None]] | Mapping[str, str | None]
    """Squares to highlight. To set colours, pass `(square, colour)` pairs or a mapping."""
    arrows: Iterable[tuple[str, str] | tuple[str, str, str | None] | Arrow | MoveAsArrow]
    """Arrows to draw. Each is an `Arrow`, a move or two squares.

    A colour may follow the move or the squares in the same tuple.
    """
    marks: Iterable[str | tuple[str, str | None] | Mark]
    """`Mark`s to draw. A plain square, or a `(square, colour)` pair, gets a circle."""
    candidates: Iterable[Iterable[str]]
    """Moves to number by rank, best first. Each is the squares that are clicked to make it."""
    clicked: Iterable[str]
    """The squares clicked so far in a move that is being made."""
    targets: Iterable[str]
    """The squares that may be clicked next."""
    animate: bool
    """Whether to animate the last ply, in a game that has an animation."""


_PIECES = {
    "white": "#fdfbf5",
    "white_edge": "#2b2622",
    "black": "#38332f",
    "black_edge": "#14110f",
    "red": "#d1493f",
    "blue": "#3f7fd0",
    "yellow": "#edb92e",
    "green": "#47a066",
}
THEMES: Mapping[str, Mapping[str, str]] = {
    "light": {
        "frame": "#f4ede0",
        "label": "#75634b",
        "light": "#efdfc0",
        "dark": "#b58d66",
        "line": "#5a452c",
        "last_move": "#e9cf3c",
        "highlight": "#3d9be0",
        "selected": "#3f8f56",
        "arrow": "#2f8a4c",
        "alert": "#e0312b",
        **_PIECES,
    },
    "dark": {
        "frame": "#20262e",
        "label": "#a3b0bf",
        "light": "#a3b1bf",
        "dark": "#62768a",
        "line": "#27313b",
        "last_move": "#d9cd55",
        "highlight": "#56c2f0",
        "selected": "#2fa864",
        "arrow": "#f0a238",
        "alert": "#f0403a",
        **_PIECES,
    },
}

_COLOR = re.compile(
    r"#[0-9a-fA-F]{3,8}|[a-zA-Z]{3,24}|(rgb|hsl|oklch|oklab)a?\([\d\s.,%/-]{1,60}\)"
)


def is_color(value: object) -> bool:
    """Whether a value is written as a CSS colour is. A name is not looked up."""
    return isinstance(value, str) and _COLOR.fullmatch(value) is not None


def check_look(look: Mapping[str, object], extra: Iterable[str] = ()) -> None:
    """Refuse an option that is neither one of `Look` nor one of a game's `extra` ones."""
    known = [*Look.__annotations__, *extra]
    for name in look:
        checks.one_of("picture option", name, known)


def palette(look: Look, themes: Mapping[str, Mapping[str, str]] | None = None) -> dict[str, str]:
    """The colours by name: the theme's, then those of a game's own `themes`, then the caller's."""
    theme = checks.one_of("theme", look.get("theme", "light"), THEMES)
    colors = {**THEMES[theme], **(themes[theme] if themes else {})}
    for name, color in checks.mapping("colors", look.get("colors", {}), colors).items():
        if not is_color(color):
            raise OptionError(f"{checks.brief(color)} is not a colour; write one like '#b58d66'")
        colors[name] = color
    return colors
