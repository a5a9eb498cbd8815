"""The highlights, arrows, marks and candidates that a `Look` asks for, checked but for squares.

Each function's result is itself a valid value of its option.
"""

from collections.abc import Mapping
from typing import NamedTuple

from plyboard.core import checks
from plyboard.core.markings import COLORS, SHAPES, Arrow, ColorRule, Mark, as_arrow, as_mark
from plyboard.drawing.look import Look, is_color
from plyboard.errors import OptionError

# The name of a shape is refused, so that `Mark("e4", "square")` is not drawn as a black circle.
_ANY_COLOR = ColorRule(
    lambda color: is_color(color) and color not in SHAPES,
    f"a picture takes {checks.listed(COLORS)}, or a colour like '#ff8800'",
)


class Highlight(NamedTuple):
    """A square to tint, in its own colour or else the usual one."""

    square: str
    color: str | None = None


def highlights_of(look: Look) -> list[Highlight]:
    """From squares and pairs of a square and a colour, or from a mapping of squares to colours.

    A mapping's value that is not text is no colour, so what `Board.reachable` returns will do.
    """
    given = look.get("highlights", ())
    if isinstance(given, Mapping):
        given = [(at, color if isinstance(color, str) else None) for at, color in given.items()]
    highlights = [
        Highlight(*each) if _is_square_and_color(each) else Highlight(each)
        for each in checks.collection("highlights", given)
    ]
    for square, color in highlights:
        if not _ANY_COLOR.allows(color):
            raise OptionError(_ANY_COLOR.refusal(color, "highlight", square))
    return highlights


def arrows_of(look: Look) -> list[Arrow]:
    """The arrows, which may have any colour."""
    listed = checks.collection("arrows", look.get("arrows", ()))
    return [as_arrow(each, _ANY_COLOR) for each in listed]


def marks_of(look: Look) -> list[Mark]:
    """The marks, which may have any colour."""
    given = look.get("marks", ())
    if isinstance(given, Mapping):  # Its values might be labels or colours.
        raise OptionError("marks must be a list, such as [plyboard.Mark('e4', 'red', label='A')]")
    return [as_mark(each, _ANY_COLOR) for each in checks.collection("marks", given)]


def candidates_of(look: Look) -> list[list[str]]:
    """The squares of each candidate."""
    listed = checks.collection("candidates", look.get("candidates", ()))
    return [checks.collection("a candidate", each) for each in listed]


def _is_square_and_color(given: object) -> bool:
    return isinstance(given, tuple | list) and len(given) == 2 and isinstance(given[1], str | None)
