"""The contract: a game's rules are an immutable `Position`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final, Generic, NamedTuple, Self, TypeVar, Unpack

from plyboard.core import FrozenBoard, parse_coord
from plyboard.core.checks import brief, listed
from plyboard.errors import CoordError, IllegalMoveError, PlyboardError
from plyboard.rules.action import RESIGN, Action
from plyboard.rules.randomness import RandomSource
from plyboard.rules.status import Status

if TYPE_CHECKING:
    from plyboard.drawing import Look

M = TypeVar("M", bound=Hashable)

CHANCE: Final = "chance"
"""The `turn` of a position in which dice are due."""

MAX_MOVE_TEXT = 1000
"""The most characters that the text of one move may have."""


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

    __slots__ = ()

    if TYPE_CHECKING:  # Read-only to a type checker, so a field or a property may supply them.

        @property
        def players(self) -> tuple[str, ...]: ...
        @property
        def turn(self) -> str: ...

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
                return self._only(found, brief(text))
        raise self._not_legal(text)

    def format_move(self, move: M) -> str:
        """A legal move in the game's usual notation. One that is a coord goes by its square."""
        return self.to_square(str(move)) if self._names_squares() and is_coord(move) else str(move)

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

    def piece_at(self, square: str) -> Any:
        """The item on a square, given by name or coord, or `None`."""
        return self.to_board().get_item(self.from_square(square))

    def describe(self, move: M) -> object:
        """A frozen dataclass with the details of a legal move, or `None`."""
        return None

    def why_illegal(self, move: M) -> IllegalMoveError | None:
        """The reason to refuse a move, or `None` if it is legal."""
        return None if move in self.legal_moves() else self._not_legal(move)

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
        return self.to_board()._svg(look, self.players)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return str(self.to_board())

    # The rest turns what `Game.play` is given into a move. The library's games override parts
    # of it, for speed or for their own routes.

    def _step(self, given: object) -> tuple[M, Self]:
        """The move that `given` stands for, and the next position, proving legality once.

        `Game` leaves this position behind afterwards, so an override may drop its memos.
        """
        if self.status().is_over:
            raise IllegalMoveError("the game is over", "game-over")
        move = self._resolve(given)
        if not isinstance(after := self.after(move), Position):
            raise PlyboardError(f"after() must return the next position, not {brief(after)}")
        return move, after

    def _resolve(self, given: Any) -> M:
        """The position's own move for a move, its text, its squares or a web board's mapping."""
        moves = self.legal_moves()
        if given in moves:
            return moves[moves.index(given)]
        if isinstance(given, str):
            if len(given) > MAX_MOVE_TEXT:
                raise IllegalMoveError(f"{brief(given)} is too long for a move", "unreadable")
            return self.parse_move(given)
        if isinstance(given, Mapping) and "to" in given:
            squares = [given["from"], given["to"]] if "from" in given else [given["to"]]
            return self._move_at(squares, given.get("promotion"))
        if type(given) in (tuple, list) and given and all(type(each) is str for each in given):
            return self._move_at(given, None)
        if moves and type(given) is type(moves[0]):
            raise self.why_illegal(given) or self._not_legal(given)
        raise IllegalMoveError(f"{brief(given)} is not a move of this game", "unreadable")

    def _move_at(self, squares: Sequence[str], promotion: object) -> M:
        """The move that goes over these squares, or from the first of two to the second."""
        try:
            clicked = tuple(map(self.from_square, squares))
        except CoordError as error:
            raise IllegalMoveError(str(error), "unreadable") from None
        moves = self.legal_moves()
        found = list(self._next_coords(clicked, moves).moves) or [
            move for move in moves if (at := self.coords(move))[:1] + at[1:][-1:] == clicked
        ]
        if not found:
            raise self._why_not_at(clicked)
        return self._only(self._narrow(found, promotion), " to ".join(squares))

    def _text(self, move: M, after: Self) -> str:
        """`format_move` for a move that was played, so its result need not be worked out again."""
        return self.format_move(move)

    def _names_squares(self) -> bool:
        return type(self).to_square is not Position.to_square

    def _action_text(self, action: Action) -> str:
        """An action in words, with its squares called as the game calls them."""
        try:
            args = [self.to_square(str(arg)) if is_coord(arg) else str(arg) for arg in action.args]
        except CoordError:
            return str(action)
        return " ".join([action.name, *args])

    def _features(self) -> Mapping[str, Any]:
        """`state` for a learner: numbers and lists of squares, under keys that never change."""
        return self.state()

    def _rare_items(self) -> Iterable[object]:
        """Items that may come onto the board, though a few random games might not show them."""
        return ()

    def _any_coord(self, square: str) -> str:
        """`from_square` for reading, where a coord off the board is no error."""
        return square if is_coord(square) else self.from_square(square)

    def _origins(self, move: M) -> tuple[str, ...]:
        """The squares whose pieces a move moves."""
        return self.coords(move)[:1]

    def _routes(self, move: M) -> Iterable[tuple[str, ...]]:
        """Every series of clicks that makes a move."""
        return (self.coords(move),)

    def _next_coords(self, clicked: tuple[str, ...], moves: Sequence[M]) -> NextCoords[M]:
        depth = len(clicked)
        fitting = [(r, move) for move in moves for r in self._routes(move) if r[:depth] == clicked]
        return NextCoords(
            tuple(dict.fromkeys(route[depth] for route, _ in fitting if len(route) > depth)),
            tuple(dict.fromkeys(move for route, move in fitting if len(route) == depth)),
        )

    def _narrow(self, moves: list[M], promotion: object) -> list[M]:
        """Of moves that share their squares, those that a web board's `promotion` means.

        Web boards send one with every move, so it is ignored where there is no choice.
        """
        return [
            m for m in moves if getattr(m, "promotion", None) == promotion and promotion
        ] or moves

    def _why_not_at(self, coords: tuple[str, ...]) -> IllegalMoveError:
        """The reason why no legal move goes over these squares."""
        return self._not_legal(" to ".join(map(self.to_square, coords)))

    def _only(self, moves: Sequence[M], what: str) -> M:
        """The one move that fits, or a refusal that lists the candidates."""
        if len(moves) > 1:
            raise IllegalMoveError(f"{what} is ambiguous: it fits {listed(moves)}", "ambiguous")
        return moves[0]

    def _not_legal(self, move: object) -> IllegalMoveError:
        return IllegalMoveError(f"{brief(move)} is not a legal move for {self.turn}")


def not_a_move(given: object, kind: type) -> IllegalMoveError:
    """The refusal of a value, mostly text, where a position needs one of its own moves."""
    message = f"{brief(given)} is not a {kind.__name__}; parse_move reads text"
    return IllegalMoveError(message, "unreadable")


def is_coord(value: Any) -> bool:
    """Whether a value is a coord."""
    try:
        parse_coord(value)
    except CoordError:
        return False
    return True
