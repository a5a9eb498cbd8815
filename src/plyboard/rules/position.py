"""The contract: a game's rules are an immutable `Position`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final, Generic, NamedTuple, Self, TypeVar, Unpack

from plyboard.core import FrozenBoard
from plyboard.core.checks import brief
from plyboard.core.coords import is_coord
from plyboard.errors import CoordError, IllegalMoveError
from plyboard.rules.action import RESIGN, Action
from plyboard.rules.randomness import RandomSource
from plyboard.rules.refusals import not_legal, only_move
from plyboard.rules.status import Status

if TYPE_CHECKING:
    from plyboard.drawing import Look
    from plyboard.rules.protocols import HasBoard

M = TypeVar("M", bound=Hashable)
T = TypeVar("T")

CHANCE: Final = "chance"
"""The `turn` of a position in which dice are due."""


class NextCoords(NamedTuple, Generic[M]):
    """The squares that may be clicked next, and the moves that the clicks so far complete."""

    coords: tuple[str, ...]
    moves: tuple[M, ...]


class Position(ABC, Generic[M]):
    """The whole state of a game at one moment, and the rules that lead on from it.

    A position is immutable, hashable and picklable: write yours as a frozen dataclass. Supply
    `players`, `turn` and the four abstract methods; everything else has a default. A move is any
    hashable value whose `str` is its plain, unambiguous spelling.
    """

    # Add no member here, not even a private one. A user's subclass may have the name already, and
    # a dataclass would take ours for its field's default. `PositionHooks` is the place for them.

    __slots__ = ()

    # To a type checker `players` and `turn` are read-only, and a subclass may supply each as a
    # class attribute, a field or a property. They are aliases of properties, because pyright lets
    # nothing but a property override one that is declared outright.
    if TYPE_CHECKING:

        @property
        def __players(self) -> tuple[str, ...]: ...
        @property
        def __turn(self) -> str: ...

        players = __players
        turn = __turn

    else:
        players: tuple[str, ...]
        turn: str

    @abstractmethod
    def legal_moves(self) -> Sequence[M]:
        """The moves in a fixed order, or the outcomes of chance. Draw rules are left to `Game`."""

    @abstractmethod
    def after(self, move: M) -> Self:
        """The next position. Yours may trust the move, since `Game` checks it first."""

    @abstractmethod
    def status(self) -> Status:
        """What the position alone decides."""

    @abstractmethod
    def to_board(self) -> FrozenBoard[Any]:
        """What stands where."""

    def parse_move(self, text: str) -> M:
        """The legal move that a text spells. Raises `IllegalMoveError` if there is none."""
        moves = self.legal_moves()
        if isinstance(text, str):
            wanted = text.strip()
            found = [move for move in moves if str(move) == wanted]
            found = found or [move for move in moves if self.format_move(move) == wanted]
            if found:
                return only_move(found, brief(text))
        raise not_legal(text, self.turn)

    def format_move(self, move: M) -> str:
        """A legal move in the game's usual notation. One that is a coord goes by its square."""
        return self.to_square(str(move)) if names_squares(self) and is_coord(move) else str(move)

    def coords(self, move: M) -> tuple[str, ...]:
        """The squares that a person clicks to make a move, in order.

        The default serves a move that is a coord or a tuple of coords, or has a `target` and
        perhaps an `origin`.
        """
        if hasattr(move, "target"):
            return tuple(filter(None, (getattr(move, "origin", None), move.target)))
        parts: tuple[Any, ...] = move if isinstance(move, tuple) else (move,)
        return parts if all(map(is_coord, parts)) else ()

    def from_square(self, square: str) -> str:
        """The coord of a square, given as one or by the game's name for it, such as `e4`."""
        if not (board := self.to_board()).has_coord(square):
            raise CoordError(f"{brief(square)} is not on the {board.rows}x{board.cols} board")
        return square

    def to_square(self, coord: str) -> str:
        """The game's name for a square. One that has none goes by its coord."""
        return self.from_square(coord)

    def piece_at(self: HasBoard[T], square: str) -> T | None:
        """The item on a square, given by name or coord, or `None`."""
        return self.to_board().get_item(self.from_square(square))

    def describe(self, move: M) -> object:
        """A frozen dataclass with the details of a legal move, or `None`."""
        return None

    def why_illegal(self, move: M) -> IllegalMoveError | None:
        """The reason to refuse a move, or `None` if it is legal."""
        return None if move in self.legal_moves() else not_legal(move, self.turn)

    def actions(self, player: str) -> Sequence[Action]:
        """The actions that a player may take alone."""
        return (Action(RESIGN, player),)

    def after_action(self, action: Action) -> Self | None:
        """The position after an action. Raise `IllegalMoveError` to refuse one.

        `None` asks for the default: resigning loses, agreeing draws, and all else is refused.
        """
        return None

    @property
    def key(self) -> Hashable:
        """What repetition compares: the position without its counters."""
        return self

    def evaluate(self, player: str) -> float:
        """How good an unfinished position is for a player, well within a million either way.

        Override it to get alpha-beta search; without it the computer plays by random playouts.
        """
        return 0

    def draw(self, random: RandomSource) -> M:
        """One outcome of chance with the right odds. By default all are equally likely."""
        return random.choice(self.legal_moves())

    def state(self) -> Mapping[str, Any]:
        """What a client must know beside the board, such as dice or hands. Never a secret."""
        return {}

    def svg(self, **look: Unpack[Look]) -> str:
        """A picture of the position. See `plyboard.drawing.Look` for the options."""
        from plyboard.drawing import board_svg

        return board_svg(self.to_board(), look, players=self.players)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return str(self.to_board())


def names_squares(position: Position[Any]) -> bool:
    """Whether a game has names of its own for its squares, such as `e4`."""
    return type(position).to_square is not Position.to_square
