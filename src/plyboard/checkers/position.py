"""`CheckersPosition`: every variant's rules, on bitboards."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Unpack, final

from plyboard.checkers import fen, moves, notation, tactics
from plyboard.checkers.move import CheckersDetails, CheckersMove
from plyboard.checkers.moves import generate
from plyboard.checkers.sides import Side, side_of
from plyboard.checkers.squares import Layout, layout_of, squares_of
from plyboard.checkers.variants import PLAYERS
from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.base_board import BaseBoard
from plyboard.errors import CoordError, IllegalMoveError, OptionError
from plyboard.rules import Action, NextCoords, Status
from plyboard.rules.hooks import PositionHooks
from plyboard.rules.refusals import not_a_move
from plyboard.rules.status import PLAYING

if TYPE_CHECKING:
    from plyboard.drawing import Look

SET_UP = "set-up"
_ITEMS = {(name, owner): Item(name, owner) for name in ("man", "king") for owner in PLAYERS}
_blank = object.__new__
_WON = {player: Status("won", (player,), "no-moves") for player in PLAYERS}


@final
class CheckersPosition(PositionHooks[CheckersMove]):
    """A checkers position. Make one with `from_text` or `from_board`.

    A method that takes a square takes its coord, its name or its number, and gives coords.

    >>> position = CheckersPosition.from_text("W:W32:B28,19")
    >>> position.legal_moves()
    (<CheckersMove 32x23x14>,)
    """

    __slots__ = ("_kings", "_moves", "_side", "_them", "_us", "turn")
    turn: str

    def __init__(self, side: Side, us: int, them: int, kings: int, /) -> None:
        self.turn = side.player
        self._side = side
        self._us = us
        self._them = them
        self._kings = kings
        self._moves: tuple[CheckersMove, ...] | None = None

    @classmethod
    def from_text(
        cls, text: str, *, variant: str = "international", size: int | None = None
    ) -> CheckersPosition:
        """The position of a PDN FEN. One that cannot be read raises `ParseError`."""
        layout = layout_of(variant, size)
        return _position(layout, *fen.parse(text, layout))

    @classmethod
    def from_board(
        cls, board: BaseBoard[Any], *, turn: str | None = None, variant: str = "international"
    ) -> CheckersPosition:
        """The position of a square board of items, each a `man` or a `king` with an owner."""
        checks.instance("board", board, BaseBoard)
        if board.rows != board.cols or board.holes:
            raise OptionError(f"a checkers board is square and has no holes, unlike {board!r}")
        layout = layout_of(variant, board.rows)
        turn = layout.variant.players[0] if turn is None else checks.one_of("turn", turn, PLAYERS)
        return _position(layout, turn, *fen.of_board(board, layout))

    def to_text(self) -> str:
        """The PDN FEN."""
        return fen.write(self)

    def to_board(self) -> FrozenBoard[Item]:
        """The pieces, named `man` or `king` and owned by `white` or `black`."""
        return FrozenBoard(self.size, self.size, items=self.pieces("white") | self.pieces("black"))

    @property
    def players(self) -> tuple[str, ...]:
        """The two colours, with the one that starts a game first."""
        return self._side.layout.variant.players

    @property
    def variant(self) -> str:
        """The name of the rules."""
        return self._side.layout.variant.name

    @property
    def size(self) -> int:
        """The number of squares along one side of the board."""
        return self._side.layout.size

    def legal_moves(self) -> tuple[CheckersMove, ...]:
        """The distinct moves: of routes with the same ends and captured pieces, only one."""
        legal = self._moves
        if legal is None:
            legal = self._moves = generate(self)
        return legal

    def after(self, move: CheckersMove) -> CheckersPosition:
        for legal in self._moves or self.legal_moves():
            if legal is move:  # `in` would call `__eq__` for each move before it.
                return self._make(move)
        return self._make(self._own(move))

    def status(self) -> Status:
        legal = self._moves
        if legal is None:  # As `legal_moves`, to spare every ply of a game one call.
            legal = self._moves = generate(self)
        return PLAYING if legal else _WON[self._side.other.player]

    def parse_move(self, text: str) -> CheckersMove:
        """The legal move of a text such as `32-28`, `28x8` or `28x19x8`, by the route it gives."""
        text = checks.instance("a move's text", text, str)
        squares, capture = notation.read(self._side.layout, text)
        return notation.find(self, squares, capture=capture)

    def format_move(self, move: CheckersMove) -> str:
        """PDN: a capture by its two ends, or by every landing where that would be ambiguous."""
        return notation.write(self, self._own(move))

    def coords(self, move: CheckersMove) -> tuple[str, ...]:
        if type(move) is not CheckersMove:
            raise not_a_move(move, CheckersMove)
        return move.origin, *move.path

    def describe(self, move: CheckersMove) -> CheckersDetails:
        after, piece = self.after(move), self._item(move._route[0]).name
        victims = tuple(self._item(at).name for at in move._victims())
        crowned = after._item(move._route[-1]).name != piece
        return CheckersDetails(
            move.origin, move.target, move.path, self.turn, piece, move.captured, victims, crowned
        )

    def why_illegal(self, move: CheckersMove) -> IllegalMoveError | None:
        try:
            self._own(move)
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
        from plyboard.checkers.evaluation import JUDGES

        value = JUDGES[self._side.layout].evaluate(self)
        return value if checks.one_of("player", player, PLAYERS) == self.turn else -value

    def state(self) -> Mapping[str, Any]:
        legal = self.legal_moves()
        must_capture = bool(legal and legal[0]._taken)
        return {"fen": self.to_text(), "variant": self.variant, "must_capture": must_capture}

    def svg(self, **look: Unpack[Look]) -> str:
        from plyboard.checkers.drawing import draw

        return draw(self, look)

    def from_square(self, square: str | int) -> str:
        return self._side.layout.coord(square)

    def to_square(self, coord: str) -> str:
        layout, coord = self._side.layout, self.from_square(coord)
        return layout.names[layout.find(coord)] if coord in layout.spellings else coord

    def piece_at(self, square: str | int) -> Item | None:
        """The piece on a square."""
        layout = self._side.layout
        at = layout.spellings.get(layout.coord(square))
        return self._item(at) if at is not None and (self._us | self._them) >> at & 1 else None

    def pieces(self, player: str) -> dict[str, Item]:
        """A player's pieces by coord."""
        coords = self._side.layout.coords
        return {coords[at]: self._item(at) for at in squares_of(self._pieces(player))}

    def crowning_row(self, player: str) -> int:
        """The row on which a player's men are crowned."""
        return self.size - 1 if checks.one_of("player", player, PLAYERS) == "white" else 0

    def with_turn(self, player: str) -> CheckersPosition:
        """The same pieces with a player to move, to ask what that player could do."""
        if checks.one_of("player", player, PLAYERS) == self.turn:
            return self
        return CheckersPosition(self._side.other, self._them, self._us, self._kings)

    def legal_routes(self) -> list[CheckersMove]:
        """The legal moves, with a capture listed once for each of its routes."""
        legal = set(self.legal_moves())
        routes = [move for move in moves.chains(self, self._us, tuple) if move in legal]
        return routes or list(self.legal_moves())

    def plain_moves(self, square: str | int) -> list[CheckersMove]:
        """The moves of either side's piece that take nothing, even if a capture is compulsory."""
        mover, at = self._mover(square)
        return moves.plain_moves(mover, at) if mover._us >> at & 1 else []

    def capture_sequences(self, square: str | int) -> list[CheckersMove]:
        """Every complete route by which either side's piece captures, even if another is longer."""
        mover, at = self._mover(square)
        return moves.chains(mover, 1 << at & mover._us, tuple)

    def next_squares(self, player: str) -> dict[str, list[str]]:
        """Where each piece that can move goes first: by its captures, or else by its steps."""
        return tactics.next_squares(self.with_turn(player))

    def attack_squares(self, player: str) -> dict[str, list[tuple[str, str]]]:
        """For each piece that can capture, the pairs of a first landing and the piece jumped."""
        return tactics.attack_squares(self.with_turn(player))

    def defend_squares(self, player: str) -> dict[str, list[tuple[str, str]]]:
        """For each piece, the pairs of a next square that blocks an attack and the piece saved."""
        return tactics.defend_squares(self.with_turn(player))

    def occupied_between(self, start: str | int, end: str | int) -> list[str]:
        """The occupied squares on the line from `start`, without it, to `end`, with it."""
        board, first, last = self.to_board(), self.from_square(start), self.from_square(end)
        line = [*board.between(first, last), last] if board.direction(first, last) else []
        return [coord for coord in line if not board.is_empty(coord)]

    def __eq__(self, other: object) -> bool:
        return type(other) is CheckersPosition and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash((self._us, self._them, self._kings))

    def __reduce__(self) -> tuple[Any, ...]:
        return CheckersPosition, self._fields()

    def __str__(self) -> str:
        from plyboard.checkers.drawing import diagram

        return diagram(self)

    def __repr__(self) -> str:
        variant = "" if self.variant == "international" else f", variant={self.variant!r}"
        size = "" if self.size == self._side.layout.variant.size else f", size={self.size}"
        return f"CheckersPosition.from_text({self.to_text()!r}{variant}{size})"

    def _make(self, move: CheckersMove) -> CheckersPosition:
        """The position after a move that is known to be legal."""
        side, them, kings = self._side, self._them, self._kings
        us = self._us ^ move._both
        if taken := move._taken:
            them ^= taken
            kings &= ~taken
        if kings and kings & move._from:
            kings ^= move._both
        elif us & side.far or (taken and side.crowns_in_passing):
            landings = move._route[1 if side.crowns_in_passing else -1 :]
            if any(side.far >> at & 1 for at in landings):
                kings |= 1 << landings[-1]
        after = _blank(CheckersPosition)  # Calling `__init__` would cost a tenth of a perft.
        after._side = other = side.other
        after.turn, after._us, after._them = other.player, them, us
        after._kings, after._moves = kings, None
        return after

    def _own(self, move: object) -> CheckersMove:
        """A move that may come from anywhere, once its very route is shown to be legal here."""
        if type(move) is not CheckersMove:
            raise not_a_move(move, CheckersMove)
        if move._layout is not self._side.layout:
            raise IllegalMoveError(f"{move} is a move of another variant or size", "unreadable")
        own = notation.find(self, move._route, capture=bool(move._taken))
        if own._route != move._route or own._taken != move._taken:
            reason = "illegal" if move._taken else "must-capture"
            raise IllegalMoveError(f"{move} is not legal: between those squares runs {own}", reason)
        return own

    def _features(self) -> Mapping[str, Any]:
        return {"must_capture": self.state()["must_capture"]}

    def _rare_items(self) -> Iterable[Item]:
        return [Item("king")]

    def _step(self, given: object) -> tuple[CheckersMove, CheckersPosition]:
        for move in self._moves or self.legal_moves():
            if move is given:
                break
        else:
            move = self._resolve(given)
        self._moves = None
        return move, self._make(move)

    def _resolve(self, given: Any) -> CheckersMove:
        if isinstance(given, str):
            return self.parse_move(given)
        if type(given) is CheckersMove:
            return self._own(given)
        if isinstance(given, Mapping) and "from" in given and "path" in given:
            path = given["path"]
            given = [given["from"], *path] if isinstance(path, tuple | list) else given
        if isinstance(given, tuple | list):
            return self._move_at(given, None)
        return super()._resolve(given)

    def _move_at(self, squares: Sequence[str], promotion: object) -> CheckersMove:
        if not 2 <= len(squares) <= self.size**2:
            message = f"{checks.brief(squares)} is not a start and the squares to land on"
            raise IllegalMoveError(message, "unreadable")
        try:
            return notation.find(self, tuple(map(self._side.layout.find, squares)))
        except CoordError as error:
            raise IllegalMoveError(str(error), "unreadable") from None

    def _next_coords(
        self, clicked: tuple[str, ...], legal: Sequence[CheckersMove]
    ) -> NextCoords[CheckersMove]:
        layout = self._side.layout
        if clicked and legal and legal[0]._taken and all(at in layout.spellings for at in clicked):
            allowed, start = set(legal), tuple(map(layout.find, clicked))
            legal = [move for move in moves.chains_from(self, start) if move in allowed]
        return super()._next_coords(clicked, legal)

    def _fields(self) -> tuple[Side, int, int, int]:
        return self._side, self._us, self._them, self._kings

    def _pieces(self, player: str) -> int:
        return self._us if checks.one_of("player", player, PLAYERS) == self.turn else self._them

    def _item(self, at: int) -> Item:
        side = self._side if self._us >> at & 1 else self._side.other
        return _ITEMS["king" if self._kings >> at & 1 else "man", side.player]

    def _mover(self, square: str | int) -> tuple[CheckersPosition, int]:
        """The position with the turn given to the owner of a square's piece, and the square."""
        at = self._side.layout.find(square)
        return self.with_turn(self._side.other.player) if self._them >> at & 1 else self, at


def _position(layout: Layout, turn: str, pieces: dict[str, int], kings: int) -> CheckersPosition:
    side = side_of(layout, turn)
    return CheckersPosition(side, pieces[turn], pieces[side.other.player], kings)


def opening(layout: Layout) -> CheckersPosition:
    """The position that a game starts from."""
    rows = range(layout.size // 2 - 1) if layout.variant.diagonal else (1, 2)
    black = layout.rows(*(layout.size - 1 - row for row in rows))
    pieces = {"white": layout.rows(*rows), "black": black}
    return _position(layout, layout.variant.players[0], pieces, 0)
