"""The exceptions. Bad input raises one of these and changes nothing."""

from collections.abc import Iterable

__all__ = [
    "CoordError",
    "EngineError",
    "IllegalMoveError",
    "OptionError",
    "ParseError",
    "PlyboardError",
]


class PlyboardError(ValueError):
    """The base of every error that plyboard raises."""


class IllegalMoveError(PlyboardError):
    """A move or action was refused. The message explains why.

    `reason` is a short code, such as `"ko"` or `"must-capture"`. `squares` maps roles to the coords
    involved. The roles are `piece`, `target`, `blocker`, `attacker`, `king` and `required`.

    When you raise this error yourself, pass each role as a keyword, with one coord or several.
    """

    def __init__(
        self, message: str, reason: str = "illegal", **squares: str | Iterable[str]
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.squares: dict[str, tuple[str, ...]] = {}
        for role, given in squares.items():
            if coords := (given,) if isinstance(given, str) else tuple(given):
                self.squares[role] = coords


class ParseError(PlyboardError):
    """A position, save or record cannot be read. `line` and `column` count from 1, if known."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.column = column

    def __str__(self) -> str:
        if self.line is None:
            return self.message
        column = "" if self.column is None else f", column {self.column}"
        return f"line {self.line}{column}: {self.message}"


class CoordError(PlyboardError):
    """A coord is malformed, or names a square that cannot be used."""


class OptionError(PlyboardError):
    """A name, option or argument is unknown, of the wrong type or out of range.

    If only certain values are allowed, `choices` lists them.
    """

    def __init__(self, message: str, choices: tuple[object, ...] = ()) -> None:
        super().__init__(message)
        self.choices = choices


class EngineError(PlyboardError):
    """An external engine timed out, exited, or sent an invalid answer."""
