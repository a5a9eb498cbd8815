"""Chess-football's moves: a piece's move, a pass, or the end of the turn."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from plyboard.chess_football.engine.pitch import COORDS, INDEX, NAMES, index_of
from plyboard.core import checks
from plyboard.core.tables import Table
from plyboard.errors import OptionError

MoveKind = Literal["move", "pass", "end"]

_SIGNS = {"move": "-", "pass": ">"}


@dataclass(frozen=True, repr=False)
class ChessFootballMove:
    """One move of a turn. `kind` is `move`, `pass` or `end`. Only the first two have coords.

    >>> str(ChessFootballMove("pass", "6|4", "8|2"))
    'E6>C4'
    """

    kind: MoveKind
    origin: str | None = None
    target: str | None = None

    _unpromised = ("origin_index", "target_index", "text")

    def __post_init__(self) -> None:
        checks.one_of("kind", self.kind, (*_SIGNS, "end"))
        if self.kind != "end":
            object.__setattr__(self, "origin", COORDS[index_of(self.origin)])
            object.__setattr__(self, "target", COORDS[index_of(self.target)])
        elif self.origin is not None or self.target is not None:
            raise OptionError("the end of a turn has no squares")

    @cached_property
    def origin_index(self) -> int:
        """The origin as the engine's square. The end of a turn has none, and gives 0."""
        return INDEX[self.origin] if self.origin else 0

    @cached_property
    def target_index(self) -> int:
        """The target, in the same way."""
        return INDEX[self.target] if self.target else 0

    @cached_property
    def text(self) -> str:
        """The move's `str`."""
        if self.kind == "end":
            return "end"
        return NAMES[self.origin_index] + _SIGNS[self.kind] + NAMES[self.target_index]

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<ChessFootballMove {self}>"


def _moves_from(kind: MoveKind, origin: int) -> Table[int, ChessFootballMove]:
    return Table(lambda target: ChessFootballMove(kind, COORDS[origin], COORDS[target]))


MOVES = {origin: _moves_from("move", origin) for origin in COORDS}
"""`MOVES[origin][target]` is a piece's move between two of the engine's squares, made once."""
PASSES = {origin: _moves_from("pass", origin) for origin in COORDS}
"""The same for passes."""
END = ChessFootballMove("end")
