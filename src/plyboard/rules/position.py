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
    """The whole state of a game at one moment, with the rules for moving on from it.

    A position is immutable, hashable and picklable, so write your own as a frozen dataclass. Define
    `players`, `turn`, `legal_moves`, `after`, `status` and `to_board`. Everything else has a
    default.

    A move can be any hashable value. `str(move)` must identify it unambiguously.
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
        """Return the legal moves in a fixed order. Draw rules do not apply, as `Game` handles them.

        If `turn` is `CHANCE`, the moves are the possible outcomes, such as rolls.
        """

    @abstractmethod
    def after(self, move: M) -> Self:
        """Return the position after a move.

        Your own implementation need not check that the move is legal, because `Game` does so first.
        """

    @abstractmethod
    def status(self) -> Status:
        """Return the status that follows from this position alone, without the game's history."""

    @abstractmethod
    def to_board(self) -> FrozenBoard[Any]:
        """Return the items on the board."""

    def parse_move(self, text: str) -> M:
        """Return the legal move that `text` names. Raises `IllegalMoveError` if there is none."""
        moves = self.legal_moves()
        if isinstance(text, str):
            wanted = text.strip()
            found = [move for move in moves if str(move) == wanted]
            found = found or [move for move in moves if self.format_move(move) == wanted]
            if found:
                return only_move(found, brief(text))
        raise not_legal(text, self.turn)

    def format_move(self, move: M) -> str:
        """Return a legal move's text in the game's usual notation.

        By default this is `str(move)`, or the square's name if the move is a coord.
        """
        return self.to_square(str(move)) if names_squares(self) and is_coord(move) else str(move)

    def coords(self, move: M) -> tuple[str, ...]:
        """Return the coords that a user clicks to make a move, in order.

        The default handles a move that is a coord or a tuple of coords. It also handles a move with
        the attribute `target`, and optionally `origin`.
        """
        if hasattr(move, "target"):
            return tuple(filter(None, (getattr(move, "origin", None), move.target)))
        parts: tuple[Any, ...] = move if isinstance(move, tuple) else (move,)
        return parts if all(map(is_coord, parts)) else ()

    def from_square(self, square: str) -> str:
        """Return the coord for a square's name, such as `e4`. A coord is returned unchanged.

        Raises `CoordError` if the square is not on the board.
        """
        if not (board := self.to_board()).has_coord(square):
            raise CoordError(f"{brief(square)} is not on the {board.rows}x{board.cols} board")
        return square

    def to_square(self, coord: str) -> str:
        """Return the game's name for a coord, or the coord itself if the square has no name."""
        return self.from_square(coord)

    def piece_at(self: HasBoard[T], square: str) -> T | None:
        """Return the item on a square, or `None` if it is empty. `square` is a name or a coord."""
        return self.to_board().get_item(self.from_square(square))

    def describe(self, move: M) -> object:
        """Return a legal move's details as a frozen dataclass, or `None`, for `Ply.details`."""
        return None

    def why_illegal(self, move: M) -> IllegalMoveError | None:
        """Return an error that explains why a move is illegal, or `None` if it is legal."""
        return None if move in self.legal_moves() else not_legal(move, self.turn)

    def actions(self, player: str) -> Sequence[Action]:
        """Return the actions that a player may take without consent. The default is resigning."""
        return (Action(RESIGN, player),)

    def after_action(self, action: Action) -> Self | None:
        """Return the position after an action. Raise `IllegalMoveError` to refuse the action.

        Return `None` for the default handling: resigning loses the game, an agreed draw draws it,
        and any other action is refused.
        """
        return None

    @property
    def key(self) -> Hashable:
        """The value that is compared to detect repetition. It should leave out move counters."""
        return self

    def evaluate(self, player: str) -> float:
        """Return how good an unfinished position is for a player. Higher is better.

        Keep the value well between -1,000,000 and 1,000,000. If you override this method, the
        computer player uses alpha-beta search. Otherwise it uses random playouts.
        """
        return 0

    def draw(self, random: RandomSource) -> M:
        """Pick a random outcome when `turn` is `CHANCE`. By default all are equally likely."""
        return random.choice(self.legal_moves())

    def state(self) -> Mapping[str, Any]:
        """Return what a client needs apart from the board, such as dice or hands.

        Every player sees it, so it must not contain secrets.
        """
        return {}

    def svg(self, **look: Unpack[Look]) -> str:
        """Return a picture of the position as SVG. `plyboard.drawing.Look` lists the options."""
        from plyboard.drawing import board_svg

        return board_svg(self.to_board(), look, players=self.players)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return str(self.to_board())


def names_squares(position: Position[Any]) -> bool:
    """Whether a game has names of its own for its squares, such as `e4`."""
    return type(position).to_square is not Position.to_square
