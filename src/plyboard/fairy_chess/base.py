"""`BasePosition`: the rules and queries that fairy chess and four-player chess share."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, Self

from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.text import board_text
from plyboard.errors import IllegalMoveError
from plyboard.fairy_chess import moves, notation, refusals
from plyboard.fairy_chess.layout import HOLE
from plyboard.fairy_chess.move import HAND, FairyChessDetails, FairyChessMove
from plyboard.fairy_chess.state import State
from plyboard.rules import Action, Status
from plyboard.rules.action import RESIGN
from plyboard.rules.hooks import PositionHooks
from plyboard.rules.refusals import not_a_move, not_legal
from plyboard.rules.status import PLAYING


class BasePosition(State, PositionHooks[FairyChessMove]):
    """A position for two to four players. Squares may be given by name, as `e4`, or as coords."""

    __slots__ = ()

    _default_promotion: str | None = None

    @property
    def players(self) -> tuple[str, ...]:
        """The players in the order of their turns, with those who are out."""
        return self._tables.players

    @property
    def turn(self) -> str:
        """Who is to move."""
        return self._tables.players[self._seat]

    @abstractmethod
    def to_text(self) -> str:
        """The FEN."""

    def to_board(self) -> FrozenBoard[Item]:
        layout, men = self._tables.layout, self._tables.men
        squares = list(zip(layout.coords, self._board, strict=True))
        return FrozenBoard(
            layout.ranks,
            layout.files,
            holes=[coord for coord, code in squares if code == HOLE],
            items={coord: men[code].item for coord, code in squares if code in men},
        )

    def legal_moves(self) -> tuple[FairyChessMove, ...]:
        legal = self._moves
        if legal is None:
            legal = self._moves = () if self._ending() else tuple(moves.legal(self))
        return legal

    def pseudo_legal_moves(self) -> list[FairyChessMove]:
        """The legal moves, and those that fail only by a rule of check."""
        return [] if self._ending() else moves.pseudo_legal(self)

    def after(self, move: FairyChessMove) -> Self:
        return self._judged(own := self._own(move), self._moved(own))

    def status(self) -> Status:
        if ending := self._ending():
            return ending
        if self._can_move():
            return PLAYING
        if self.is_check():
            return self._lost_by(self._seat, "checkmate")
        return {
            "draw": Status("draw", (), "stalemate"),
            "loss": self._lost_by(self._seat, "stalemate"),
            "win": Status("won", (self.turn,), "stalemate"),
        }[self._tables.variant.stalemate]

    def parse_move(self, text: str) -> FairyChessMove:
        """The legal move that SAN, long algebraic or a move's `str` spells."""
        self._require_play()
        return notation.parse(self, checks.instance("a move's text", text, str))

    def format_move(self, move: FairyChessMove) -> str:
        """SAN, or long algebraic on a board so wide that it has a file `x`."""
        return notation.san(self, self._own(move))

    def coords(self, move: FairyChessMove) -> tuple[str, ...]:
        if type(move) is not FairyChessMove:
            raise not_a_move(move, FairyChessMove)
        return tuple(filter(None, (move.origin, move.via, move.target)))

    def describe(self, move: FairyChessMove) -> FairyChessDetails:
        return notation.details(self, self._own(move))

    def why_illegal(self, move: FairyChessMove) -> IllegalMoveError | None:
        try:
            self._own(move)
        except IllegalMoveError as error:
            return error
        return None

    def actions(self, player: str) -> Sequence[Action]:
        return super().actions(player) if self.is_alive(player) else ()

    def after_action(self, action: Action) -> Self | None:
        """Among three or four players, one who resigns is eliminated and the others play on."""
        if not (self._tables.many and action.name == RESIGN):
            return None
        return self._without(self._resigner(action))._settled()

    @property
    def key(self) -> Hashable:
        return self._board, self._seat, self._hands, self._rights, self._passed

    def evaluate(self, player: str) -> float:
        """Material and placement, in about hundredths of a pawn."""
        from plyboard.fairy_chess.evaluation import evaluate

        return evaluate(self, self._seat_of(player))

    def state(self) -> Mapping[str, Any]:
        return {
            "fen": self.to_text(),
            "check": self.is_check(),
            "alive": [player for player in self.players if self.is_alive(player)],
            "en_passant_squares": self.en_passant_squares,
            "halfmove_clock": self.halfmove_clock,
            "fullmove_number": self.fullmove_number,
        }

    @property
    def en_passant_squares(self) -> tuple[str, ...]:
        """The coords that pawns have just crossed, and may be captured on."""
        return tuple(self._tables.layout.coords[target] for target, _ in self._passed)

    def from_square(self, square: str) -> str:
        layout = self._tables.layout
        return layout.coords[layout.square(square)]

    def to_square(self, coord: str) -> str:
        layout = self._tables.layout
        return layout.names[layout.square(coord)]

    def piece_at(self, square: str) -> Item | None:
        """The piece on a square."""
        man = self._tables.men.get(self._board[self._tables.layout.square(square)])
        return man.item if man else None

    def royals(self, player: str) -> list[str]:
        """The coords of a player's king, or of all their royal pieces."""
        codes, coords = self._tables.royals[self._seat_of(player)], self._tables.layout.coords
        return [coords[square] for square, code in enumerate(self._board) if code in codes]

    def attackers(self, square: str, player: str) -> list[str]:
        """The coords of a player's pieces that attack or defend a square, pinned or not."""
        layout = self._tables.layout
        found = moves.attackers(self, at := layout.square(square), self._seat_of(player))
        return [layout.coords[origin] for origin in found if self._board[at] != HOLE]

    def promotion_choices(self, origin: str, target: str) -> list[str | None]:
        """What the piece may become by going between two squares; `None` if it may stay itself."""
        ends = self.from_square(origin), self.from_square(target)
        return [move.promotion for move in self.legal_moves() if self.coords(move) == ends]

    def is_alive(self, player: str) -> bool:
        """Whether a player has not been eliminated."""
        return self._has_royal(self._seat_of(player))

    def is_check(self, player: str | None = None) -> bool:
        """Whether a player is in check; by default the one to move."""
        return bool(moves.checks_on(self, self._seat_of(player)))

    def is_checkmate(self, player: str | None = None) -> bool:
        """Whether a player is in check, and would have no move if it were their turn."""
        return self.is_check(player) and self._is_stuck(self._seat_of(player))

    def is_stalemate(self, player: str | None = None) -> bool:
        """Whether a player is not in check, and would have no move if it were their turn."""
        return not self.is_check(player) and self._is_stuck(self._seat_of(player))

    def __str__(self) -> str:
        layout = self._tables.layout
        symbols = {man.item: man.symbol for man in self._tables.men.values()}
        board = self.to_board()
        return board_text(
            board, symbols.__getitem__, files=layout.file_names, ranks=layout.rank_names
        )

    def _ending(self) -> Status | None:
        """How the game has ended, if that can be told without looking for a move."""
        tables = self._tables
        if tables.has_check and not tables.many:
            return None
        left = [player for seat, player in enumerate(tables.players) if self._has_royal(seat)]
        reason = "last-player" if tables.many else "royals-captured"
        return None if len(left) > 1 else Status("won", tuple(left), reason)

    @abstractmethod
    def _judged(self, move: FairyChessMove, moved: Self) -> Self:
        """The position after a move, given the one that `_moved` made of it."""

    def _settled(self) -> Self:
        """The position once those who lost their king, or have the turn and no move, are out."""
        after = self._without_kingless()
        while not (after._ending() or after._can_move()):
            if not after.is_check() and self._tables.variant.stalemate != "loss":
                break
            after = after._without(after._seat)
        return after

    def _lost_by(self, seat: int, reason: str) -> Status:
        return Status("won", tuple(self.players[s] for s in self._tables.rivals[seat]), reason)

    def _can_move(self) -> bool:
        return moves.can_move(self) if self._moves is None else bool(self._moves)

    def _is_stuck(self, seat: int) -> bool:
        return self._has_royal(seat) and not moves.can_move(self._with(seat=seat))

    def _seat_of(self, player: str | None) -> int:
        if player is None:
            return self._seat
        return self.players.index(checks.one_of("player", player, self.players))

    def _require_play(self) -> None:
        if ending := self._ending():
            raise IllegalMoveError(f"the game is over: {ending}", "game-over")

    def _resigner(self, action: Action) -> int:
        """The seat of a resignation that may be made."""
        self._require_play()
        if action.player is None or len(action.args) > 1:
            raise IllegalMoveError("a resignation has a player and a reason", "unknown-action")
        if not self.is_alive(action.player):
            raise IllegalMoveError(f"{action.player} is out of the game already", "eliminated")
        return self._seat_of(action.player)

    def _own(self, move: FairyChessMove) -> FairyChessMove:
        """This position's move that equals a given one, which may come from another variant."""
        if type(move) is not FairyChessMove:
            raise not_a_move(move, FairyChessMove)
        for own in self._moves or ():  # By identity, which costs far less than equality.
            if own is move:
                return own
        self._require_play()
        start, own_codes = move._start, self._tables.own[self._seat]
        if start == HAND:
            fitting = moves.drops(self)
        else:
            fitting = moves.piece_moves(
                self, [start] * (self._board[start : start + 1] in own_codes)
            )
        if move in fitting and moves.is_allowed(self, own := fitting[fitting.index(move)]):
            return own
        notation.parse(self, str(move))  # It raises with the cause, if there is one to tell.
        raise not_legal(move, self.turn)

    def _features(self) -> Mapping[str, Any]:
        tables, hands = self._tables, {}
        for player, army in zip(self.players, tables.armies, strict=True):
            men = (man for man in army.values() if not (man.piece.royal or man.letter[0] == "+"))
            hands[player] = {man.letter: self._hands.count(man.code) for man in men}
        return {
            "check": self.is_check(),
            "castling": [tables.layout.coords[rook] for rook in self._rights if rook is not None],
            "en_passant": self.en_passant_squares,
            "halfmove_clock": self.halfmove_clock,
            "hands": hands if tables.variant.drops else {},
        }

    def _rare_items(self) -> Iterable[Item]:
        return [man.item for man in self._tables.men.values()]

    def _step(self, given: object) -> tuple[FairyChessMove, Self]:
        if type(given) is FairyChessMove:
            move = self._own(given)
        else:
            move = self.parse_move(given) if isinstance(given, str) else self._resolve(given)
        self._moves = None
        return move, self._judged(move, self._moved(move))

    def _played_text(self, move: FairyChessMove, after: Self) -> str:
        return notation.san(self, move)

    def _with_promotion(
        self, moves: Sequence[FairyChessMove], promotion: object
    ) -> Sequence[FairyChessMove]:
        """`promotion` is a letter or a name, or true or false where there is one way to promote."""
        wanted = self._default_promotion if promotion is None else promotion
        if wanted is None or len(moves) == 1 or not any(move.promotion for move in moves):
            return moves
        if fitting := [move for move in moves if notation.promotes_to(self, move, wanted)]:
            return fitting
        raise refusals.bad_promotion(self, moves, promotion)

    def _no_move_at(self, coords: tuple[str, ...]) -> IllegalMoveError:
        layout = self._tables.layout
        if len(coords) not in (2, 3):
            return IllegalMoveError(
                "name the origin and the target, or a drop as P@e5", "unreadable"
            )
        try:
            self.parse_move("".join(layout.names[layout.square(coord)] for coord in coords))
        except IllegalMoveError as error:
            return error
        return not_legal(coords, self.turn)
