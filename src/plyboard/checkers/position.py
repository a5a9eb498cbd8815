"""`CheckersPosition`: the public face of a checkers `State`, which checks its arguments."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Unpack, final

from plyboard.checkers.engine import tactics
from plyboard.checkers.engine.chains import chains_from, every_chain
from plyboard.checkers.engine.generation import (
    generate,
    legal_moves,
    legal_routes,
    must_capture,
    plain_moves,
)
from plyboard.checkers.engine.making import make, pass_turn, with_turn
from plyboard.checkers.engine.move import CheckersMove
from plyboard.checkers.engine.squares import layout_of
from plyboard.checkers.engine.state import (
    State,
    from_board,
    item_on,
    items_of,
    pieces_like,
    to_board,
)
from plyboard.checkers.notation import fen
from plyboard.checkers.notation.details import CheckersDetails, details
from plyboard.checkers.notation.moves import checked_move, find_move, parse_move, write_move
from plyboard.checkers.variants import PLAYERS
from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.base_board import BaseBoard
from plyboard.core.bits import lowest_first
from plyboard.core.stable_hash import stable_hash
from plyboard.errors import CoordError, IllegalMoveError, OptionError
from plyboard.rules import Action, NextCoords, Status
from plyboard.rules.defaults import count_sequences
from plyboard.rules.library import LibraryPosition, state_of, wrapper
from plyboard.rules.refusals import not_a_move
from plyboard.rules.status import PLAYING

if TYPE_CHECKING:
    from plyboard.drawing import Look

SET_UP = "set-up"
_WON = {player: Status("won", (player,), "no-moves") for player in PLAYERS}


@final
class CheckersPosition(LibraryPosition[State, CheckersMove]):
    """A checkers position. Make one with `from_text` or `from_board`.

    You can pass a square as its coord, its name or its number. Methods return coords.

    >>> position = CheckersPosition.from_text("W:W32:B28,19")
    >>> position.legal_moves()
    (<CheckersMove 32x23x14>,)
    """

    __slots__ = ()
    _instead_of_assigning: ClassVar = {
        "turn": "for the same pieces with another side to move, use position.with_turn(player)"
    }

    @classmethod
    def from_text(
        cls, text: str, *, variant: str = "international", size: int | None = None
    ) -> CheckersPosition:
        """Parse a PDN FEN. Text that cannot be read raises `ParseError`."""
        return _wrap(fen.parse(text, layout_of(variant, size)))

    @classmethod
    def from_board(
        cls, board: BaseBoard[Any], *, turn: str | None = None, variant: str = "international"
    ) -> CheckersPosition:
        """Build a position from a square board. Each item is a `man` or a `king` with an owner."""
        checks.instance("board", board, BaseBoard)
        if board.rows != board.cols or board.holes:
            raise OptionError(f"a checkers board is square and has no holes, unlike {board!r}")
        layout = layout_of(variant, board.rows)
        turn = layout.variant.players[0] if turn is None else checks.one_of("turn", turn, PLAYERS)
        return _wrap(from_board(board, layout, turn))

    def to_text(self) -> str:
        """The PDN FEN."""
        return fen.write(self._state)

    def to_board(self) -> FrozenBoard[Item]:
        """The pieces, named `man` or `king` and owned by `white` or `black`."""
        return to_board(self._state)

    @property
    def players(self) -> tuple[str, ...]:
        """The two colours, with the one that starts a game first."""
        return self._state.layout.variant.players

    @property
    def variant(self) -> str:
        """The name of the rules."""
        return self._state.layout.variant.name

    @property
    def size(self) -> int:
        """The number of squares along one side of the board."""
        return self._state.layout.size

    def legal_moves(self) -> tuple[CheckersMove, ...]:
        """The distinct moves: of routes with the same ends and captured pieces, only one."""
        return self._state.moves or legal_moves(self._state)

    def after(self, move: CheckersMove) -> CheckersPosition:
        state = self._state
        for legal in state.moves or legal_moves(state):
            if legal is move:  # `in` would call `__eq__` for each move before it.
                return _wrap(make(state, move))
        return _wrap(make(state, checked_move(state, move)))

    def status(self) -> Status:
        return PLAYING if legal_moves(self._state) else _WON[self._state.side.opponent.player]

    def parse_move(self, text: str) -> CheckersMove:
        """The legal move of a text such as `32-28`, `28x8` or `28x19x8`, by the route it gives."""
        return parse_move(self._state, checks.instance("a move's text", text, str))

    def format_move(self, move: CheckersMove) -> str:
        """PDN: a capture by its two ends, or by every landing where that would be ambiguous."""
        return write_move(self._state, checked_move(self._state, move))

    def coords(self, move: CheckersMove) -> tuple[str, ...]:
        if type(move) is not CheckersMove:
            raise not_a_move(move, CheckersMove)
        return move.origin, *move.path

    def describe(self, move: CheckersMove) -> CheckersDetails:
        return details(self._state, move, state_of(self.after(move)))

    def why_illegal(self, move: CheckersMove) -> IllegalMoveError | None:
        try:
            checked_move(self._state, move)
        except IllegalMoveError as error:
            return error
        return None

    def after_action(self, action: Action) -> CheckersPosition | None:
        """`Action("set-up", args=(fen,))` replaces the position, as `/FEN "..."/` does in PDN."""
        if action.name != SET_UP or len(action.args) != 1:
            return None
        return self.from_text(str(action.args[0]), variant=self.variant, size=self.size)

    def evaluate(self, player: str) -> float:
        """Material and placement, in hundredths of a man."""
        from plyboard.checkers.bot.evaluation import EVALUATORS

        value = EVALUATORS[self._state.layout].evaluate(self._state)
        return value if _player(player) == self.turn else -value

    def state(self) -> Mapping[str, Any]:
        return {
            "fen": self.to_text(),
            "variant": self.variant,
            "must_capture": must_capture(self._state),
        }

    def svg(self, **look: Unpack[Look]) -> str:
        from plyboard.checkers.drawing import draw

        return draw(self._state, look)

    def from_square(self, square: str | int) -> str:
        return self._state.layout.coord(square)

    def to_square(self, coord: str) -> str:
        layout, coord = self._state.layout, self.from_square(coord)
        return layout.names[layout.find(coord)] if coord in layout.spellings else coord

    def piece_at(self, square: str | int) -> Item | None:
        """The piece on a square."""
        state = self._state
        found = state.layout.spellings.get(self.from_square(square))  # A light square has none.
        return item_on(state, found) if found is not None and state.occupied >> found & 1 else None

    def find(self, name: str | None = None, owner: str | None = None) -> list[str]:
        coords = self._state.layout.coords
        return [coords[square] for square in lowest_first(pieces_like(self._state, name, owner))]

    def count(self, name: str | None = None, owner: str | None = None) -> int:
        return pieces_like(self._state, name, owner).bit_count()

    def pieces(self, player: str) -> dict[str, Item]:
        """A player's pieces by coord."""
        return items_of(self._state, _player(player))

    def crowning_row(self, player: str) -> int:
        """The row on which a player's men are crowned."""
        return self._state.layout.crowning_row(_player(player))

    def with_turn(self, player: str) -> CheckersPosition:
        """Return the same position with `player` to move, to find out what that player could do."""
        return self if _player(player) == self.turn else _wrap(pass_turn(self._state))

    def legal_routes(self) -> list[CheckersMove]:
        """The legal moves, with a capture listed once for each of its routes."""
        return legal_routes(self._state)

    def plain_moves(self, square: str | int) -> list[CheckersMove]:
        """Return the non-capturing moves of the piece on a square, even if it must capture.

        The piece may belong to either player.
        """
        start = self._state.layout.find(square)
        state = self._with_owner_to_move(start)
        return plain_moves(state, start) if state.us >> start & 1 else []

    def capture_sequences(self, square: str | int) -> list[CheckersMove]:
        """Return every complete capture by the piece on a square, even if another is longer.

        The piece may belong to either player.
        """
        start = self._state.layout.find(square)
        return every_chain(self._with_owner_to_move(start), 1 << start)

    def next_squares(self, player: str) -> dict[str, list[str]]:
        """Map each of a player's movable pieces to the coords where it can land first.

        Those are the ends of its first jumps if it can capture, and otherwise of its steps.
        """
        return tactics.next_squares(with_turn(self._state, _player(player)))

    def attack_squares(self, player: str) -> dict[str, list[tuple[str, str]]]:
        """Map each of a player's pieces that can capture to its possible first jumps.

        Each jump is a pair of coords: where the piece lands, and the piece that it captures.
        """
        return tactics.attack_squares(with_turn(self._state, _player(player)))

    def defend_squares(self, player: str) -> dict[str, list[tuple[str, str]]]:
        """Map each of a player's pieces that can block an enemy capture to the ways it can do so.

        Each way is a pair of coords: where the piece moves to, and the piece that it saves.
        """
        return tactics.defend_squares(with_turn(self._state, _player(player)))

    def occupied_between(self, start: str | int, end: str | int) -> list[str]:
        """Return the occupied coords on the line from `start` (excluded) to `end` (included)."""
        board, first, last = self.to_board(), self.from_square(start), self.from_square(end)
        line = [*board.between(first, last), last] if board.direction(first, last) else []
        return [coord for coord in line if not board.is_empty(coord)]

    def __str__(self) -> str:
        from plyboard.checkers.drawing import diagram

        return diagram(self._state)

    def __repr__(self) -> str:
        variant = "" if self.variant == "international" else f", variant={self.variant!r}"
        size = "" if self.size == self._state.layout.variant.size else f", size={self.size}"
        return f"CheckersPosition.from_text({self.to_text()!r}{variant}{size})"

    def _legal_text(self, move: CheckersMove) -> str:
        return write_move(self._state, move)

    def _step(self, given: object) -> tuple[CheckersMove, CheckersPosition]:
        state = self._state
        for move in state.moves or legal_moves(state):
            if move is given:  # `in` would call `__eq__` for each move before it.
                break
        else:
            move = self._resolve(given)
        state.moves = None  # A long game would otherwise keep a list of moves for each ply.
        return move, _wrap(make(state, move))

    def _resolve(self, given: object) -> CheckersMove:
        if isinstance(given, str):
            return parse_move(self._state, given)
        if type(given) is CheckersMove:
            return checked_move(self._state, given)
        if isinstance(given, tuple | list):
            return self._move_at(given, None)
        if isinstance(given, Mapping) and "from" in given:
            path = given.get("path")
            if isinstance(path, tuple | list):
                return self._move_at([given["from"], *path], None)
        return super()._resolve(given)

    def _move_at(self, squares: Sequence[str], promotion: object) -> CheckersMove:
        if not 2 <= len(squares) <= self.size**2:
            message = f"{checks.brief(squares)} is not a start and the squares to land on"
            raise IllegalMoveError(message, "unreadable")
        try:
            return find_move(self._state, tuple(map(self._state.layout.find, squares)))
        except CoordError as error:
            raise IllegalMoveError(str(error), "unreadable") from None

    def _next_coords(
        self, clicked: tuple[str, ...], moves: Sequence[CheckersMove]
    ) -> NextCoords[CheckersMove]:
        # A capture is listed by only one of its routes, and may be clicked along any of them.
        layout = self._state.layout
        are_captures = bool(moves and moves[0].taken)
        if are_captures and clicked and all(coord in layout.spellings for coord in clicked):
            allowed, beginning = set(moves), tuple(map(layout.find, clicked))
            moves = [move for move in chains_from(self._state, beginning) if move in allowed]
        return super()._next_coords(clicked, moves)

    def _picked_at(self, clicked: tuple[str, ...]) -> int | None:
        return len(clicked) - 1 if clicked else None

    def _board_after_clicks(self, clicked: tuple[str, ...]) -> FrozenBoard[Item]:
        from plyboard.checkers.drawing import after_clicks

        standing, _ = after_clicks(self.to_board(), clicked)
        return FrozenBoard(self.size, self.size, items=standing)

    def _stable_hash(self) -> int:
        state = self._state
        return stable_hash((self.variant, self.size, self.turn, state.us, state.them, state.kings))

    def _features(self) -> Mapping[str, Any]:
        return {"must_capture": must_capture(self._state)}

    def _rare_items(self) -> Iterable[Item]:
        return [Item("king")]

    def _perft(self, depth: int) -> int:
        return count_sequences(self._state, depth, generate, make)

    def _with_owner_to_move(self, square: int) -> State:
        """The state with the turn given to the owner of the piece on a square, if there is one."""
        return pass_turn(self._state) if self._state.them >> square & 1 else self._state


_wrap = wrapper(CheckersPosition)


def _player(player: str) -> str:
    """A `player` argument, checked."""
    return checks.one_of("player", player, PLAYERS)
