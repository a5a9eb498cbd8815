"""`ChessPosition`: the FIDE rules, and Chess960's, on bitboards."""

from __future__ import annotations

import struct
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Unpack, final

from plyboard.chess import fen, moves, notation, refusals
from plyboard.chess.bitboards import BIT, LIGHT_SQUARES, PAWN, SQUARES
from plyboard.chess.move import LETTERS, PIECES, ChessDetails, ChessMove
from plyboard.chess.moves import CASTLINGS, generate, in_danger, is_legal
from plyboard.chess.squares import COORDS, FILES, RANKS, from_square, index_of, to_square
from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.text import board_text
from plyboard.errors import IllegalMoveError
from plyboard.rules import Action, Status
from plyboard.rules.hooks import PositionHooks
from plyboard.rules.refusals import not_a_move
from plyboard.rules.status import PLAYING

if TYPE_CHECKING:
    from plyboard.core.base_board import BaseBoard
    from plyboard.drawing import Look

NULL_MOVE = "null-move"
_blank = object.__new__
_PLAYERS = ("white", "black")
_ITEMS = {(name, owner): Item(name, owner) for name in LETTERS for owner in _PLAYERS}


@final
class ChessPosition(PositionHooks[ChessMove]):
    """A chess position. Make one with `from_text` or `from_board`.

    >>> position = ChessPosition.from_text("7k/8/6K1/8/8/8/8/R7 w - - 0 1")
    >>> position.after(position.parse_move("Ra8")).status().reason
    'checkmate'
    """

    __slots__ = (
        "_castling",
        "_chess960",
        "_diagonal",
        "_en_passant",
        "_king",
        "_knights",
        "_moves",
        "_pawns",
        "_rival",
        "_straight",
        "_them",
        "_us",
        "fullmove_number",
        "halfmove_clock",
        "turn",
    )
    players = _PLAYERS
    turn: str

    def __init__(
        self,
        turn: str,
        us: int,
        them: int,
        pawns: int,
        knights: int,
        diagonal: int,
        straight: int,
        king: int,
        rival: int,
        castling: int,
        en_passant: int,
        halfmove_clock: int,
        fullmove_number: int,
        chess960: bool,
        /,
    ) -> None:
        self.turn = turn
        self._us = us
        self._them = them
        self._pawns = pawns
        self._knights = knights
        self._diagonal = diagonal  # Bishops and queens.
        self._straight = straight  # Rooks and queens.
        self._king = king  # The square of the mover's king, and of the other.
        self._rival = rival
        self._castling = castling  # The rooks that may still castle.
        self._en_passant = en_passant  # The square, only where the capture is legal; else 0.
        self.halfmove_clock = halfmove_clock
        self.fullmove_number = fullmove_number
        self._chess960 = chess960
        self._moves: tuple[ChessMove, ...] | None = None

    @classmethod
    def from_text(cls, text: str, *, variant: str = "standard") -> ChessPosition:
        """The position of a FEN. An impossible one raises `ParseError` with the cause."""
        return fen.parse(cls, text, variant)

    @classmethod
    def from_board(
        cls,
        board: BaseBoard[Any],
        *,
        turn: str = "white",
        castling: str = "KQkq",
        variant: str = "standard",
    ) -> ChessPosition:
        """The position of an 8x8 board of items. Castling rights without their rook are dropped."""
        return cls.from_text(fen.of_board(board, turn, castling), variant=variant)

    def to_text(self) -> str:
        """The FEN."""
        return fen.write(self)

    def to_board(self) -> FrozenBoard[Item]:
        """The pieces, named `pawn` to `king` and owned by `white` or `black`."""
        occupied = SQUARES[self._us | self._them]
        return FrozenBoard(8, 8, items={COORDS[at]: self._item(BIT[at]) for at in occupied})

    def legal_moves(self) -> tuple[ChessMove, ...]:
        legal = self._moves
        if legal is None:
            legal = self._moves = tuple(generate(self))
        return legal

    def after(self, move: ChessMove) -> ChessPosition:
        if move not in (self._moves or ()) and (error := self.why_illegal(move)):
            raise error
        return self._make(move)

    def status(self) -> Status:
        if self._moves is None:  # As `legal_moves`, to spare every ply of a game one call.
            self._moves = tuple(generate(self))
        if self._moves:
            return PLAYING
        if self.is_check():
            return Status("won", (self._other(),), "checkmate")
        return Status("draw", (), "stalemate")

    def parse_move(self, text: str) -> ChessMove:
        """The legal move that SAN, UCI or long algebraic spells, also as people type them."""
        return notation.parse(self, checks.instance("a move's text", text, str))

    def format_move(self, move: ChessMove) -> str:
        """Strict SAN."""
        return notation.san(self, move, self.after(move))

    def coords(self, move: ChessMove) -> tuple[str, ...]:
        if type(move) is not ChessMove:
            raise not_a_move(move, ChessMove)
        return move.origin, move.target

    def describe(self, move: ChessMove) -> ChessDetails:
        return notation.details(self, move, self.after(move))

    def why_illegal(self, move: ChessMove) -> IllegalMoveError | None:
        if type(move) is not ChessMove:
            return not_a_move(move, ChessMove)
        return None if is_legal(self, move) else refusals.of_move(self, move)

    def after_action(self, action: Action) -> ChessPosition | None:
        """`Action("null-move")` passes the turn, as annotators do to show a threat."""
        if action.name != NULL_MOVE or action.args:
            return None
        if action.player not in (None, self.turn):
            raise IllegalMoveError(f"it is the turn of {self.turn}", "out-of-turn")
        if self.is_check():
            raise IllegalMoveError("a null move leaves the king in check", "king-in-check")
        return self._pass()

    @property
    def key(self) -> Hashable:
        kings = self._king << 12 | self._rival << 6 | self._en_passant
        return (
            self.turn, self._us, self._pawns, self._knights, self._diagonal, self._straight,
            self._castling, kings,
        )  # fmt: skip

    def evaluate(self, player: str) -> float:
        """Material and placement, in hundredths of a pawn."""
        from plyboard.chess.evaluation import evaluate

        checks.one_of("player", player, _PLAYERS)
        return evaluate(self) if player == self.turn else -evaluate(self)

    def state(self) -> Mapping[str, Any]:
        text = self.to_text()
        return {
            "fen": text,
            "check": self.is_check(),
            "castling": text.split()[2].strip("-"),
            "en_passant": self.en_passant,
            "halfmove_clock": self.halfmove_clock,
            "fullmove_number": self.fullmove_number,
        }

    def svg(self, **look: Unpack[Look]) -> str:
        from plyboard.chess.drawing import draw

        return draw(self, look)

    @property
    def variant(self) -> str:
        """`standard` or `chess960`."""
        return "chess960" if self._chess960 else "standard"

    @property
    def en_passant(self) -> str | None:
        """The coord onto which a pawn can legally capture en passant."""
        return COORDS[self._en_passant] if self._en_passant else None

    def from_square(self, square: str) -> str:
        return from_square(square)

    def to_square(self, coord: str) -> str:
        return to_square(coord)

    def piece_at(self, square: str) -> Item | None:
        """The piece on a square, given by name or coord."""
        bit = BIT[index_of(square)]
        return self._item(bit) if bit & (self._us | self._them) else None

    def is_check(self, player: str | None = None) -> bool:
        """Whether a player is in check; by default the one to move."""
        return self._has_turn(player) and in_danger(self, self._king)

    def is_checkmate(self, player: str | None = None) -> bool:
        """Whether a player is in check and has no move."""
        return self.is_check(player) and not self.legal_moves()

    def is_stalemate(self, player: str | None = None) -> bool:
        """Whether a player is not in check, and would have no move if it were their turn."""
        own = self if self._has_turn(player) else self._pass()
        return not (self.is_check(player) or own.legal_moves())

    def attackers(self, square: str, player: str) -> list[str]:
        """The coords of a player's pieces that attack or defend a square, pinned or not."""
        return _coords(moves.attackers(self, index_of(square)) & self._side(player))

    def pinned(self, player: str | None = None) -> list[str]:
        """The coords of the pieces that shield their own king; by default the mover's."""
        side = self._side(self.turn if player is None else player)
        return _coords(moves.pinned(self, side))

    def pseudo_legal_moves(self) -> list[ChessMove]:
        """The legal moves, and those that fail only by leaving the king in check."""
        return moves.pseudo_legal(self)

    def has_insufficient_material(self) -> bool:
        """Whether nobody can mate: at most one knight, or only bishops on one colour, is left."""
        if self._pawns or self._straight:
            return False
        if self._knights:
            return not self._diagonal and self._knights.bit_count() == 1
        return self._diagonal & LIGHT_SQUARES in (0, self._diagonal)

    def stable_hash(self) -> int:
        """A 64-bit hash of what repetition compares, the same in every process."""
        from hashlib import blake2b

        packed = struct.pack("<?7Q", self.turn == "white", *self.key[1:])  # type: ignore[index]
        return int.from_bytes(blake2b(packed, digest_size=8).digest())

    def __eq__(self, other: object) -> bool:
        return type(other) is ChessPosition and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self.key)

    def __reduce__(self) -> tuple[Any, ...]:
        return ChessPosition, self._fields()

    def __str__(self) -> str:
        return board_text(self.to_board(), fen.letter, files=FILES, ranks=RANKS)

    def __repr__(self) -> str:
        variant = ", variant='chess960'" if self._chess960 else ""
        return f"ChessPosition.from_text({self.to_text()!r}{variant})"

    def _make(self, move: ChessMove) -> ChessPosition:
        """The position after a move that is known to be legal."""
        origin, target, both = move._from, move._to, move._both
        us, them, king = self._us ^ both, self._them, self._king
        pawns, knights = self._pawns, self._knights
        diagonal, straight = self._diagonal, self._straight
        castling, clock, passed = self._castling, self.halfmove_clock + 1, 0
        if target & them:
            them ^= target
            clock = 0
            if target & pawns:
                pawns ^= target
            elif target & knights:
                knights ^= target
            else:
                diagonal &= ~target
                straight &= ~target
                castling &= ~target
        if origin & pawns:
            clock = 0
            start, end = move._start, move._end
            if move.promotion:
                pawns ^= origin
                knights |= target * (move.promotion == "knight")
                diagonal |= target * (move.promotion in ("queen", "bishop"))
                straight |= target * (move.promotion in ("queen", "rook"))
            elif end == self._en_passant:
                victim = BIT[start // 8 * 8 + end % 8]
                pawns ^= both | victim
                them ^= victim
            else:
                pawns ^= both
                if end - start in (16, -16):
                    passed = (start + end) >> 1
        elif origin & knights:
            knights ^= both
        elif origin & straight:
            straight ^= both
            if origin & diagonal:
                diagonal ^= both
            elif origin & castling:
                castling ^= origin
        elif origin & diagonal:
            diagonal ^= both
        else:
            king = move._end
            if castling & self._us:
                if (rook := moves.castling_rook(self, move._start, king)) is not None:
                    _, _, king, rook_end = CASTLINGS[move._start, rook]
                    us = self._us ^ origin ^ BIT[rook] | BIT[king] | BIT[rook_end]
                    straight = straight ^ BIT[rook] | BIT[rook_end]
                castling &= them
        after = _blank(ChessPosition)  # A call of `__init__` would add a fifth to this method.
        if self.turn == "white":
            after.turn, after.fullmove_number = "black", self.fullmove_number
        else:
            after.turn, after.fullmove_number = "white", self.fullmove_number + 1
        after._us, after._them, after._castling = them, us, castling
        after._pawns, after._knights = pawns, knights
        after._diagonal, after._straight = diagonal, straight
        after._king, after._rival, after._chess960 = self._rival, king, self._chess960
        after.halfmove_clock, after._en_passant, after._moves = clock, 0, None
        if (
            passed
            and PAWN[self.turn][passed] & pawns & them
            and moves.en_passant_moves(after, passed)
        ):
            after._en_passant = passed
        return after

    def _pass(self) -> ChessPosition:
        return ChessPosition(
            self._other(), self._them, self._us, self._pawns, self._knights, self._diagonal,
            self._straight, self._rival, self._king, self._castling, 0, self.halfmove_clock + 1,
            self.fullmove_number + (self.turn == "black"), self._chess960,
        )  # fmt: skip

    def _fields(self) -> tuple[Any, ...]:
        return (
            self.turn, self._us, self._them, self._pawns, self._knights, self._diagonal,
            self._straight, self._king, self._rival, self._castling, self._en_passant,
            self.halfmove_clock, self.fullmove_number, self._chess960,
        )  # fmt: skip

    def _features(self) -> Mapping[str, Any]:
        return {
            "check": self.is_check(),
            "castling": _coords(self._castling),
            "en_passant": [self.en_passant] if self._en_passant else [],
            "halfmove_clock": self.halfmove_clock,
        }

    def _rare_items(self) -> Iterable[Item]:
        return map(Item, PIECES.values())

    def _step(self, given: object) -> tuple[ChessMove, ChessPosition]:
        if isinstance(given, str):
            move = notation.parse(self, given)
        elif type(given) is not ChessMove:
            move = self._resolve(given)
        elif given in (self._moves or ()) or is_legal(self, given):
            move = given
        else:
            raise refusals.of_move(self, given)
        self._moves = None
        return move, self._make(move)

    _played_text = notation.san

    def _with_promotion(self, moves: Sequence[ChessMove], promotion: object) -> Sequence[ChessMove]:
        if len(moves) == 1:
            return moves
        wanted = str(promotion or "queen").lower()
        if fitting := [move for move in moves if move.promotion == PIECES.get(wanted, wanted)]:
            return fitting
        raise IllegalMoveError(f"a pawn cannot become {checks.brief(promotion)}", "bad-promotion")

    def _no_move_at(self, coords: tuple[str, ...]) -> IllegalMoveError:
        return refusals.of_coords(self, coords)

    def _piece(self, bit: int) -> str:
        """The name of the piece on an occupied square."""
        if bit & self._pawns:
            return "pawn"
        if bit & self._knights:
            return "knight"
        if bit & self._straight:
            return "queen" if bit & self._diagonal else "rook"
        return "bishop" if bit & self._diagonal else "king"

    def _item(self, bit: int) -> Item:
        return _ITEMS[self._piece(bit), self.turn if bit & self._us else self._other()]

    def _other(self) -> str:
        return "black" if self.turn == "white" else "white"

    def _has_turn(self, player: str | None) -> bool:
        return player is None or checks.one_of("player", player, _PLAYERS) == self.turn

    def _side(self, player: str) -> int:
        return self._us if checks.one_of("player", player, _PLAYERS) == self.turn else self._them


def _coords(bits: int) -> list[str]:
    return [COORDS[square] for square in reversed(SQUARES[bits])]
