"""Chess-football's moves, and what they did."""

import re
from dataclasses import dataclass

from plyboard.chess_football.engine import END, Play
from plyboard.chess_football.pitch import COORDS, INDEX, NAMES, index_of
from plyboard.core import checks
from plyboard.core.tables import Table
from plyboard.errors import CoordError, IllegalMoveError, OptionError

_SIGNS = {"move": "-", "pass": ">"}
_SQUARE = r"([A-Z][0-9]{1,2}|[0-9]{1,2}\|[0-9])"
_TEXT = re.compile(rf"{_SQUARE} ?([-X>]?) ?{_SQUARE}")


@dataclass(frozen=True, slots=True, repr=False)
class ChessFootballMove:
    """One action. `kind` is `move`, `pass` or `end`; the first two have coords.

    >>> str(ChessFootballMove("pass", "6|4", "8|2"))
    'E6>C4'
    """

    kind: str
    origin: str | None = None
    target: str | None = None

    def __post_init__(self) -> None:
        if checks.one_of("kind", self.kind, (*_SIGNS, "end")) != "end":
            object.__setattr__(self, "origin", COORDS[index_of(self.origin)])
            object.__setattr__(self, "target", COORDS[index_of(self.target)])
        elif (self.origin, self.target) != (None, None):
            raise OptionError("the end of a turn has no squares")

    def __str__(self) -> str:
        verb, origin, target = play_of(self)
        return verb if verb == "end" else NAMES[origin] + _SIGNS[verb] + NAMES[target]

    def __repr__(self) -> str:
        return f"<ChessFootballMove {self}>"


@dataclass(frozen=True)
class ChessFootballDetails:
    """What an action did.

    `kind` is `move`, `tackle`, `pass`, `interception`, `goal` or `end`. `ball` is where the action
    left the ball, and `displaced` where a tackle sent its victim. `release` and `offside` say
    whether one of those followed at the end of the turn.
    """

    kind: str
    player: str
    piece: str | None
    origin: str | None
    target: str | None
    ball: str
    picked_up: bool
    displaced: str | None
    turn_ended: bool
    release: bool
    offside: bool
    scorer: str | None


def play_of(move: ChessFootballMove) -> Play:
    """A move as the engine has it."""
    if move.origin is None or move.target is None:
        return END
    return move.kind, INDEX[move.origin], INDEX[move.target]


def _move_of(play: Play) -> ChessFootballMove:
    verb, origin, target = play
    return ChessFootballMove(verb, *(() if play == END else (COORDS[origin], COORDS[target])))


MOVES = Table(_move_of)


def read_move(text: str) -> ChessFootballMove:
    """The move that a text spells, legal or not."""
    words = " ".join(text[:100].upper().split()) if text.isascii() and len(text) <= 100 else ""
    if words in ("END", "END TURN", "END_TURN"):
        return MOVES[END]
    if not (found := _TEXT.fullmatch(words)):
        message = f"{checks.brief(text)} is not a move; write E6-E4, E6>C4 for a pass, or end"
        raise IllegalMoveError(message, "unreadable")
    try:
        return MOVES["pass" if found[2] == ">" else "move", index_of(found[1]), index_of(found[3])]
    except CoordError as error:
        raise IllegalMoveError(str(error), "unreadable") from None
