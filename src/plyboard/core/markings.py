"""The arrows and marks that an annotator puts on a board, for records and pictures alike."""

from typing import NamedTuple

from plyboard.core import checks
from plyboard.errors import CoordError, OptionError

COLORS = ("green", "red", "yellow", "blue")
SHAPES = ("circle", "square", "triangle", "cross", "selected", "label")


class Arrow(NamedTuple):
    """An arrow between two squares. `color` is `green`, `red`, `yellow`, `blue`, or the usual."""

    origin: str
    target: str
    color: str | None = None


class Mark(NamedTuple):
    """A sign on a square, with the colours of an `Arrow`.

    `shape` is `circle`, `square`, `triangle`, `cross`, `selected`, or `label` for one with a text.
    """

    square: str
    color: str | None = None
    shape: str = "circle"
    label: str = ""


def as_arrow(given: object) -> Arrow:
    """An arrow that is given as such or as a tuple of its fields. Its squares are not checked."""
    fields = checks.collection("an arrow", given)
    if not (len(fields) == 2 or (len(fields) == 3 and fields[2] in (None, *COLORS))):
        raise CoordError(
            "an arrow is a pair of squares, and perhaps one of the colours"
            f" {checks.listed(COLORS)}; not {checks.brief(given)}"
        )
    return Arrow(*fields)


def as_mark(given: object) -> Mark:
    """A mark that is given as such, as a tuple of its fields or as a square."""
    fields = [given] if isinstance(given, str) else checks.collection("a mark", given)
    if not 1 <= len(fields) <= len(Mark._fields):
        raise OptionError(f"a mark is a square or a plyboard.Mark, not {checks.brief(given)}")
    square, color, shape, label = Mark(*fields)
    if color is not None:
        checks.one_of("colour", color, COLORS)
    checks.one_of("shape", shape, SHAPES)
    if checks.instance("a mark's label", label, str) and shape == "circle":
        shape = "label"
    if bool(label) != (shape == "label"):
        raise OptionError(f"a mark has either a shape or a label, unlike {checks.brief(given)}")
    return Mark(square, color, shape, label)
