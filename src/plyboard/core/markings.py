"""The arrows and marks that an annotator puts on a board, for records and pictures alike."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from plyboard.core import checks
from plyboard.errors import CoordError, OptionError

COLORS = ("green", "red", "yellow", "blue")
SHAPES = ("circle", "square", "triangle", "cross", "selected", "label")


class Arrow(NamedTuple):
    """An arrow between two squares, for a picture or a record.

    `color` is `green`, `red`, `yellow`, `blue`, or `None` for the default. A picture also accepts
    any CSS colour, such as `#ff8800`, but a record does not.
    """

    origin: str
    target: str
    color: str | None = None


class Mark(NamedTuple):
    """A shape or a label on a square, for a picture or a record.

    `color` takes the same values as for an `Arrow`. `shape` is `circle`, `square`, `triangle`,
    `cross`, `selected` or `label`. A mark of the shape `label` shows the text in `label`.
    """

    square: str
    color: str | None = None
    shape: str = "circle"
    label: str = ""


class MoveOnBoard(Protocol):
    """A move that may stand for an arrow. One without an origin, such as a drop, is refused."""

    @property
    def origin(self) -> str | None: ...

    @property
    def target(self) -> str | None: ...


MoveAsArrow = MoveOnBoard | tuple[MoveOnBoard, str | None]
"""A move, or a move and a colour."""


class _ArrowColorError(OptionError, CoordError):
    """An arrow's bad colour, which is an `OptionError` like any other bad colour.

    It is a `CoordError` too, because release 0.1 promises that for an arrow with a third field.
    """


class ColorRule(NamedTuple):
    """Which colours are taken, and the words that say so."""

    accepts: Callable[[object], bool]
    advice: str

    def allows(self, color: object) -> bool:
        """Whether a colour is taken. `None`, which stands for the usual one, always is."""
        return color is None or self.accepts(color)

    def refusal(self, color: object, marking: str, square: object) -> str:
        """The message for a colour that is not taken."""
        where = f"the {marking} at {checks.brief(square)}"
        return f"unknown colour {checks.brief(color)} for {where}; {self.advice}"


_IN_RECORDS = ColorRule(COLORS.__contains__, f"a record holds only {checks.listed(COLORS)}")


def as_arrow(given: object, colors: ColorRule = _IN_RECORDS) -> Arrow:
    """An arrow that is given as such, as a tuple of its fields or as a move between two squares.

    Its squares are not checked.
    """
    if ends := _ends_of(given):
        return Arrow(*ends)
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise OptionError(
            "each arrow is a pair of squares, as in [('e2', 'e4')], or a move between two;"
            f" not {checks.brief(given)}"
        )
    fields = checks.collection("an arrow", given)
    if fields and (ends := _ends_of(fields[0])):  # A move, and then its colour.
        fields = [*ends, *fields[1:]]
    if len(fields) not in (2, 3):
        raise CoordError(
            f"an arrow is a pair of squares, and perhaps a colour; not {checks.brief(given)}"
        )
    arrow = Arrow(*fields)
    if not colors.allows(arrow.color):
        raise _ArrowColorError(colors.refusal(arrow.color, "arrow", arrow.origin), COLORS)
    return arrow


def _ends_of(move: object) -> tuple[str, str] | None:
    """The two squares of a move, or `None` for a drop and for what is no move."""
    origin, target = getattr(move, "origin", None), getattr(move, "target", None)
    return (origin, target) if origin and target and not isinstance(move, Arrow) else None


def as_mark(given: object, colors: ColorRule = _IN_RECORDS) -> Mark:
    """A mark that is given as such, as a tuple of its fields or as a square."""
    fields = [given] if isinstance(given, str) else checks.collection("a mark", given)
    if not 1 <= len(fields) <= len(Mark._fields):
        raise OptionError(f"a mark is a square or a plyboard.Mark, not {checks.brief(given)}")
    square, color, shape, label = Mark(*fields)
    if not colors.allows(color):
        raise OptionError(colors.refusal(color, "mark", square), COLORS)
    checks.one_of("shape", shape, SHAPES)
    if checks.instance("a mark's label", label, str) and shape == "circle":
        shape = "label"
    if bool(label) != (shape == "label"):
        raise OptionError(f"a mark has either a shape or a label, unlike {checks.brief(given)}")
    return Mark(square, color, shape, label)
