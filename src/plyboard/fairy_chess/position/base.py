"""`BasePosition`: the public face of a `State`, as fairy chess and four-player chess share it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Self

from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.stable_hash import stable_hash
from plyboard.core.tables import Table
from plyboard.errors import IllegalMoveError
from plyboard.fairy_chess.engine import attacks, legality
from plyboard.fairy_chess.engine.elimination import eliminate
from plyboard.fairy_chess.engine.generation import drops, piece_moves, pseudo_legal
from plyboard.fairy_chess.engine.layout import HOLE, Layout, squares_with
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.referee import Referee
from plyboard.fairy_chess.engine.state import (
    S,
    State,
    codes_like,
    repetition_key,
    royal_squares,
    to_board,
)
from plyboard.fairy_chess.notation import refusals
from plyboard.fairy_chess.notation.details import FairyChessDetails, details
from plyboard.fairy_chess.notation.parsing import parse_move, promotes_to
from plyboard.fairy_chess.notation.san import san
from plyboard.rules import Action, Status
from plyboard.rules.action import RESIGN
from plyboard.rules.defaults import count_sequences
from plyboard.rules.library import LibraryPosition, wrapper
from plyboard.rules.refusals import not_a_move, not_legal

_WRAPPERS: Table[type, Callable[[State], Any]] = Table(wrapper)


class BasePosition(LibraryPosition[S, FairyChessMove]):
    """A position for two to four players. Squares may be given by name, as `e4`, or as coords."""

    __slots__ = ()

    @property
    def players(self) -> tuple[str, ...]:
        """The players in the order of their turns, with those who are out."""
        return self._state.tables.players

    @property
    def halfmove_clock(self) -> int:
        """The plies since the last capture or pawn move.

        In Makruk, it is the number of plies that the counting rule has counted.
        """
        return self._state.halfmove_clock

    @property
    def fullmove_number(self) -> int:
        """The number of the move, which starts at 1 and rises after each round."""
        return self._state.fullmove_number

    @property
    def en_passant_squares(self) -> tuple[str, ...]:
        """The coords that pawns have just crossed, where they can be captured en passant."""
        return tuple(self._coords_of(step.crossed for step in self._state.en_passant))

    @property
    def key(self) -> Hashable:
        return repetition_key(self._state)

    @abstractmethod
    def to_text(self) -> str:
        """The FEN."""

    def to_board(self) -> FrozenBoard[Item]:
        return to_board(self._state)

    def legal_moves(self) -> tuple[FairyChessMove, ...]:
        return self._state.moves or self._referee.legal_moves(self._state)

    def pseudo_legal_moves(self) -> list[FairyChessMove]:
        """The legal moves, and the moves that are illegal only because of a rule about check."""
        return [] if self._referee.ending(self._state) else pseudo_legal(self._state)

    def after(self, move: FairyChessMove) -> Self:
        return self._wrap(self._referee.after(self._state, self._legal(move)))

    def status(self) -> Status:
        return self._referee.status(self._state)

    def parse_move(self, text: str) -> FairyChessMove:
        """The legal move that SAN, long algebraic or a move's `str` spells."""
        self._refuse_if_over()
        return parse_move(self._state, checks.instance("a move's text", text, str))

    def format_move(self, move: FairyChessMove) -> str:
        """SAN, or long algebraic on a board so wide that it has a file `x`."""
        return san(self._state, self._legal(move))

    def coords(self, move: FairyChessMove) -> tuple[str, ...]:
        if type(move) is not FairyChessMove:
            raise not_a_move(move, FairyChessMove)
        return tuple(filter(None, (move.origin, move.via, move.target)))

    def describe(self, move: FairyChessMove) -> FairyChessDetails:
        return details(self._state, self._legal(move), self._referee)

    def why_illegal(self, move: FairyChessMove) -> IllegalMoveError | None:
        try:
            self._legal(move)
        except IllegalMoveError as error:
            return error
        return None

    def actions(self, player: str) -> Sequence[Action]:
        return super().actions(player) if self.is_alive(player) else ()

    def after_action(self, action: Action) -> Self | None:
        """Among three or four players, one who resigns is eliminated and the others play on."""
        if not (self._state.tables.is_multiplayer and action.name == RESIGN):
            return None
        without_resigner = eliminate(self._state, self._resigner(action))
        return self._wrap(self._referee.settled(without_resigner))

    def state(self) -> Mapping[str, Any]:
        return {
            "fen": self.to_text(),
            "check": self.is_check(),
            "alive": [player for player in self.players if self.is_alive(player)],
            "en_passant_squares": self.en_passant_squares,
            "halfmove_clock": self.halfmove_clock,
            "fullmove_number": self.fullmove_number,
        }

    def from_square(self, square: str) -> str:
        return self._layout.coord(square)

    def to_square(self, coord: str) -> str:
        return self._layout.name(coord)

    def piece_at(self, square: str) -> Item | None:
        """The piece on a square."""
        man = self._state.tables.men.get(self._state.board[self._layout.square(square)])
        return man.item if man else None

    def find(self, name: str | None = None, owner: str | None = None) -> list[str]:
        board, codes = self._state.board, codes_like(self._state, name, owner)
        return self._coords_of(sorted(at for code in codes for at in squares_with(board, code)))

    def count(self, name: str | None = None, owner: str | None = None) -> int:
        return sum(map(self._state.board.count, codes_like(self._state, name, owner)))

    def royals(self, player: str) -> list[str]:
        """The coords of a player's king, or of all their royal pieces."""
        return self._coords_of(royal_squares(self._state, self._seat_of(player)))

    def attackers(self, square: str, player: str) -> list[str]:
        """The coords of a player's pieces that attack or defend a square, pinned or not."""
        target, seat = self._layout.square(square), self._seat_of(player)
        if self._state.board[target] == HOLE:
            return []
        return self._coords_of(attacks.attackers(self._state, target, seat))

    def attacks(self, square: str) -> list[str]:
        """The coords that the piece on a square attacks or defends, pinned or not."""
        return self._coords_of(attacks.attacks(self._state, self._layout.square(square)))

    def promotion_choices(self, origin: str, target: str) -> list[str | None]:
        """Return the names of the pieces that a move between two squares may promote to.

        The list includes `None` if the piece may stay unpromoted. It is empty if there is no such
        legal move.
        """
        ends = self.from_square(origin), self.from_square(target)
        return [move.promotion for move in self.legal_moves() if self.coords(move) == ends]

    def is_alive(self, player: str) -> bool:
        """Whether a player has not been eliminated."""
        return self._referee.is_alive(self._state, self._seat_of(player))

    def is_check(self, player: str | None = None) -> bool:
        """Whether a player is in check. The default is the player to move."""
        return attacks.is_check(self._state, self._seat_of(player))

    def is_checkmate(self, player: str | None = None) -> bool:
        """Whether a player is in check, and would have no move if it were their turn."""
        return legality.is_checkmate(self._state, self._seat_of(player))

    def is_stalemate(self, player: str | None = None) -> bool:
        """Whether a player is not in check, and would have no move if it were their turn."""
        return legality.is_stalemate(self._state, self._seat_of(player))

    def _step(self, given: object) -> tuple[FairyChessMove, Self]:
        if type(given) is FairyChessMove:
            move = self._legal(given)
        elif isinstance(given, str):
            move = self.parse_move(given)
        else:
            move = self._resolve(given)
        self._state.moves = None  # A long game would otherwise keep a list of moves for each ply.
        return move, self._wrap(self._referee.after(self._state, move))

    def _with_promotion(
        self, moves: Sequence[FairyChessMove], promotion: object
    ) -> Sequence[FairyChessMove]:
        """`promotion` is a letter or a name, or true or false where there is one way to promote."""
        wanted = self._state.tables.default_promotion if promotion is None else promotion
        if wanted is None or len(moves) == 1 or not any(move.promotion for move in moves):
            return moves
        if fitting := [move for move in moves if promotes_to(self._state, move, wanted)]:
            return fitting
        raise refusals.bad_promotion(moves, promotion)

    def _no_move_at(self, coords: tuple[str, ...]) -> IllegalMoveError:
        if len(coords) not in (2, 3):  # A lion's move has three squares.
            message = "name the origin and the target, or a drop as P@e5"
            return IllegalMoveError(message, "unreadable")
        try:
            self.parse_move("".join(map(self.to_square, coords)))
        except IllegalMoveError as error:
            return error
        return not_legal(coords, self.turn, coords)

    def _played_text(self, move: FairyChessMove, after: Self) -> str:
        return san(self._state, move)

    def _stable_hash(self) -> int:
        return stable_hash((self._state.tables.variant.name, self.key))

    def _features(self) -> Mapping[str, Any]:
        state, tables = self._state, self._state.tables
        rooks = [rook for rooks in state.castling for rook in rooks if rook is not None]
        hands = {}
        if tables.variant.drops:
            for player, army in zip(tables.players, tables.armies, strict=True):
                kinds = [man for man in army.values() if man.can_be_won]
                hands[player] = {man.letter: state.hands.count(man.code) for man in kinds}
        return {
            "check": self.is_check(),
            "castling": self._coords_of(rooks),
            "en_passant": self.en_passant_squares,
            "halfmove_clock": self.halfmove_clock,
            "hands": hands,
        }

    def _rare_items(self) -> Iterable[Item]:
        return [man.item for man in self._state.tables.men.values()]

    def _perft(self, depth: int) -> int:
        return count_sequences(self._state, depth, self._referee.legal_moves, self._referee.after)

    @property
    @abstractmethod
    def _referee(self) -> Referee[S]:
        """The rules of elimination and of the game's end."""

    @property
    def _layout(self) -> Layout:
        return self._state.tables.layout

    def _wrap(self, state: S) -> Self:
        position: Self = _WRAPPERS[type(self)](state)
        return position

    def _coords_of(self, squares: Iterable[int]) -> list[str]:
        return [self._layout.coords[square] for square in squares]

    def _seat_of(self, player: str | None) -> int:
        """A `player` argument, checked, where `None` means the one to move."""
        if player is None:
            return self._state.seat
        return self.players.index(checks.one_of("player", player, self.players))

    def _refuse_if_over(self) -> None:
        if ending := self._referee.ending(self._state):
            raise IllegalMoveError(f"the game is over: {ending}", "game-over")

    def _resigner(self, action: Action) -> int:
        """The seat of a resignation that may be made."""
        self._refuse_if_over()
        if action.player is None or len(action.args) > 1:
            raise IllegalMoveError("a resignation has a player and a reason", "unknown-action")
        if not self.is_alive(action.player):
            raise IllegalMoveError(f"{action.player} is out of the game already", "eliminated")
        return self._seat_of(action.player)

    def _legal(self, move: FairyChessMove) -> FairyChessMove:
        """This position's move that equals a given one, which may come from another variant."""
        if type(move) is not FairyChessMove:
            raise not_a_move(move, FairyChessMove)
        state = self._state
        for own in state.moves or ():
            if own is move:  # Identity costs far less than equality, and nearly always finds it.
                return own
        self._refuse_if_over()
        for own in _moves_from_same_start(state, move):
            if own == move and legality.is_allowed(state, own):
                return own
        parse_move(state, str(move))  # It raises with the cause, if there is one to tell.
        raise not_legal(move, self.turn)


def _moves_from_same_start(state: State, move: FairyChessMove) -> list[FairyChessMove]:
    """The pseudo-legal moves that start where a move does, which may be off this board."""
    if move.drop:
        return drops(state, state.hands)
    is_on_board = move.start < len(state.board)
    if is_on_board and state.board[move.start] in state.tables.own[state.seat]:
        return piece_moves(state, [move.start])
    return []
