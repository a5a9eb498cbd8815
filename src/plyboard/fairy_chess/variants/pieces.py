"""`Piece`: a kind of piece as data, and the six of chess."""

from dataclasses import dataclass, field

from plyboard.core import checks
from plyboard.core.checks import brief
from plyboard.errors import OptionError
from plyboard.fairy_chess.variants import betza
from plyboard.fairy_chess.variants.fields import check_short_text, within


@dataclass(frozen=True)
class Piece:
    """A kind of piece, for a `Variant` of your own.

    - `moves` is how it moves, in Betza notation.
    - `far_moves` are extra moves that it has in the far half of the board.
    - `zone` confines it to a rectangle, such as `"d1-f3"`, as its owner sees the board.
    - `symbol` is what pictures show for it.
    """

    name: str
    moves: str
    royal: bool = field(default=False, kw_only=True)
    far_moves: str = field(default="", kw_only=True)
    zone: str = field(default="", kw_only=True)
    symbol: str = field(default="", kw_only=True)

    def __post_init__(self) -> None:
        check_short_text("a piece's name", self.name, least=1)
        with within(f"the {self.name}"):
            betza.parse(checks.instance("moves", self.moves, str))
            betza.parse(checks.instance("far_moves", self.far_moves, str))
            checks.flag("royal", self.royal)
            check_short_text("symbol", self.symbol, least=0)
            if checks.instance("zone", self.zone, str) and self.zone.count("-") != 1:
                raise OptionError(f"a zone is two corners, as in 'd1-f3', not {brief(self.zone)}")


CHESS = {
    "K": Piece("king", "K", royal=True),
    "Q": Piece("queen", "Q"),
    "R": Piece("rook", "R"),
    "B": Piece("bishop", "B"),
    "N": Piece("knight", "N"),
    "P": Piece("pawn", "fmWfceF"),
}


def is_promoted(letter: str) -> bool:
    """Whether a piece's letter is that of a promoted form, such as shogi's `+P`."""
    return letter.startswith("+")


def unpromoted(letter: str) -> str:
    """The letter that a piece had before it was promoted, or has anyway."""
    return letter.removeprefix("+")
