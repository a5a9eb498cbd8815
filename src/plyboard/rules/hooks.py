"""Where the library's own games do a thing faster or better than `defaults` can.

The hooks are kept off `Position`, since a user's class may use any of their names for something
else. Generic code finds them as `HOOKS[type(position)]`, which has the defaults for such a class.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from plyboard.core import FrozenBoard
from plyboard.core.stable_hash import as_key
from plyboard.core.tables import Table
from plyboard.errors import IllegalMoveError
from plyboard.rules import defaults
from plyboard.rules.position import M, NextCoords, Position
from plyboard.rules.refusals import only_move


class Bitboards(NamedTuple):
    """Items without `data`, as sets of squares. A square is bit `row * width + col`."""

    width: int
    by_name: Mapping[str, int]
    by_owner: Mapping[str, int]


class PositionHooks(Position[M]):
    """A position of the library's, which may override any of these methods."""

    __slots__ = ()

    _most_saved_squares: ClassVar[int | None] = None
    """A lower limit on a save's plies times squares, for a game that is slow to replay."""

    def _step(self, given: object) -> tuple[M, Self]:
        """The move that `given` stands for, and the next position, proving legality once.

        `Game` leaves this position behind afterwards, so an override may drop its memos.
        """
        move = self._resolve(given)
        return move, self.after(move)

    def _resolve(self, given: object) -> M:
        """The position's own move for a move, its text, its squares or a web board's mapping."""
        return defaults.resolve(self, given, self._move_at)

    def _move_at(self, squares: Sequence[str], promotion: object) -> M:
        """The move that goes over these squares, or from the first of two to the second."""
        clicked = defaults.clicked_coords(self, squares)
        completed = self._next_coords(clicked, self.legal_moves()).moves
        if not (fitting := completed or defaults.moves_between(self, clicked)):
            raise self._no_move_at(clicked)
        return only_move(self._with_promotion(fitting, promotion), " to ".join(squares), clicked)

    def _with_promotion(self, moves: Sequence[M], promotion: object) -> Sequence[M]:
        """Of moves that share their squares, those that a web board's `promotion` means."""
        return defaults.with_promotion(moves, promotion)

    def _no_move_at(self, coords: tuple[str, ...]) -> IllegalMoveError:
        """The reason why no legal move goes over these squares."""
        return defaults.no_move_at(self, coords)

    def _next_coords(self, clicked: tuple[str, ...], moves: Sequence[M]) -> NextCoords[M]:
        """The squares that may be clicked after these, and which of the moves these complete."""
        return defaults.next_coords(self, clicked, moves)

    def _square_label(self, coord: str) -> str:
        """A square as the picture labels it. A notation may make that differ from its name."""
        return self.to_square(coord)

    def _picked_at(self, clicked: tuple[str, ...]) -> int | None:
        """Which of some clicks is the square where a picture shows the picked piece, if any."""
        return defaults.picked_at(self, clicked)

    def _clicks_to(self, clicked: tuple[str, ...], target: str) -> tuple[str, ...]:
        """The clicks with those that take the picked piece to a square, or else the refusal."""
        return defaults.clicks_to(self, clicked, target, type(self)._step)

    def _board_after_clicks(self, clicked: tuple[str, ...]) -> FrozenBoard[Any] | None:
        """The board of a move in the making, where a picture shows one, and else `None`."""
        return None

    def _picture_midway(self, move: M, look: Mapping[str, Any]) -> str | None:
        """A picture of what a legal move achieves, if the next position no longer shows that."""
        return None

    def _origins(self, move: M) -> tuple[str, ...]:
        """The squares whose pieces a move moves."""
        return defaults.origins(self, move)

    def _legal_text(self, move: M) -> str:
        """`format_move` for a move that is known to be legal, so it need not be checked again."""
        return self.format_move(move)

    def _played_text(self, move: M, after: Self) -> str:
        """`format_move` for a move that was played, so its result need not be worked out again."""
        return defaults.played_text(self, move, after)

    def _plain_move(self, text: str) -> str:
        """What to play for a move's `str`, in a position whose notation would misread that."""
        return text

    def _writer_like(self, refused: str) -> Callable[[M], str]:
        """What writes the legal moves that are suggested in place of a refused text."""
        return self.format_move

    def _stable_hash(self) -> int:
        """A hash of what makes two positions the same for a table or a book, in any process."""
        return defaults.stable_hash_of(self)

    def _features(self) -> Mapping[str, Any]:
        """`state` for a learner: numbers and lists of squares, under keys that never change."""
        return defaults.features(self)

    def _bitboards(self) -> Bitboards | None:
        """`to_board` for a learner, in a game that keeps its board as sets of squares."""
        return None

    def _rare_items(self) -> Iterable[object]:
        """Items that may come onto the board, though a few random games might not show them."""
        return defaults.rare_items(self)

    def _perft(self, depth: int) -> int:
        """Perft to a depth of at least 1. An override counts on states, and wraps none of them."""
        return defaults.perft(self, depth)


class Hooks:
    """The hooks of one class of position, as functions whose first argument is the position."""

    step: Callable[[Any, object], tuple[Any, Any]]
    next_coords: Callable[[Any, tuple[str, ...], Sequence[Any]], NextCoords[Any]]
    picked_at: Callable[[Any, tuple[str, ...]], int | None]
    clicks_to: Callable[[Any, tuple[str, ...], str], tuple[str, ...]]
    origins: Callable[[Any, Any], tuple[str, ...]]
    played_text: Callable[[Any, Any, Any], str]
    plain_move: Callable[[Any, str], str] | None
    """It is `None` for a class that reads every `str` as it is, which loading is quick to test."""
    stable_hash: Callable[[Any], int]
    features: Callable[[Any], Mapping[str, Any]]
    bitboards: Callable[[Any], Bitboards | None]
    rare_items: Callable[[Any], Iterable[object]]
    perft: Callable[[Any, int], int]
    most_saved_squares: int | None

    def __init__(self, cls: type) -> None:
        own = cls if issubclass(cls, PositionHooks) else None
        self.step = own._step if own else defaults.step
        self.next_coords = own._next_coords if own else defaults.next_coords
        self.picked_at = own._picked_at if own else defaults.picked_at
        self.clicks_to = own._clicks_to if own else defaults.clicks_to
        self.origins = own._origins if own else defaults.origins
        self.played_text = own._played_text if own else defaults.played_text
        respell = (own or PositionHooks)._plain_move
        self.plain_move = None if respell is PositionHooks._plain_move else respell
        self.stable_hash = own._stable_hash if own else defaults.stable_hash_of
        self.features = own._features if own else defaults.features
        self.bitboards = (own or PositionHooks)._bitboards
        self.rare_items = own._rare_items if own else defaults.rare_items
        self.perft = own._perft if own else defaults.perft
        self.most_saved_squares = own._most_saved_squares if own else None


HOOKS = Table(Hooks, limit=256)


def plain_move(position: Position[Any], text: str) -> str:
    """The text that plays the move whose `str` is given. Nearly always it is the same."""
    respell = HOOKS[type(position)].plain_move
    return respell(position, text) if respell else text


def square_label(position: Position[Any], coord: str) -> str:
    """What to call a square before someone who sees the picture."""
    if isinstance(position, PositionHooks):
        return position._square_label(coord)
    return position.to_square(coord)


def legal_move_writer(position: Position[M]) -> Callable[[M], str]:
    """`format_move`, or a quicker function that serves for moves that are known to be legal."""
    return position._legal_text if isinstance(position, PositionHooks) else position.format_move


def writer_like(position: Position[M], refused: str) -> Callable[[M], str]:
    """`format_move`, or its like for the notation that a refused text is in."""
    if isinstance(position, PositionHooks):
        return position._writer_like(refused)
    return position.format_move


def board_after_clicks(position: Position[Any], clicked: Sequence[str]) -> FrozenBoard[Any] | None:
    """The board of a move in the making, in a game whose picture shows one."""
    if isinstance(position, PositionHooks):
        return position._board_after_clicks(tuple(clicked))
    return None


def picture_midway(position: Position[M], move: M, look: Mapping[str, Any]) -> str | None:
    """A picture of what a move achieves, such as a goal, if the next position hides that."""
    return position._picture_midway(move, look) if isinstance(position, PositionHooks) else None


def key_of(position: Position[Any]) -> int:
    """The number by which tables and books know a position."""
    return as_key(HOOKS[type(position)].stable_hash(position))
