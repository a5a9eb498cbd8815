"""`ChessPosition`: the public face of a chess `State`, which checks its arguments."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Final, Unpack, final

from plyboard.chess.engine import attacks
from plyboard.chess.engine.bitboards import BIT, SQUARES
from plyboard.chess.engine.board import to_board
from plyboard.chess.engine.generation import generate, legal_moves
from plyboard.chess.engine.legality import is_legal, pseudo_legal
from plyboard.chess.engine.making import make, make_null_move
from plyboard.chess.engine.material import by_name, fill_material, pieces_like
from plyboard.chess.engine.move import PIECES, ChessMove
from plyboard.chess.engine.squares import COORDS, from_square, index_of, to_square
from plyboard.chess.engine.state import (
    OPPONENT,
    PLAYERS,
    State,
    cannot_mate,
    has_insufficient_material,
    item_on,
    pieces_of,
    repetition_key,
    stable_hash,
)
from plyboard.chess.notation import fen, refusals
from plyboard.chess.notation.details import ChessDetails, details
from plyboard.chess.notation.parsing import parse_move
from plyboard.chess.notation.san import san
from plyboard.chess.variants import VARIANTS
from plyboard.core import FrozenBoard, Item, checks
from plyboard.errors import IllegalMoveError
from plyboard.rules import Action, NextCoords, Status
from plyboard.rules.defaults import count_sequences
from plyboard.rules.hooks import Bitboards
from plyboard.rules.library import LibraryPosition, state_of, wrapper
from plyboard.rules.refusals import not_a_move
from plyboard.rules.status import PLAYING

if TYPE_CHECKING:
    from plyboard.core.base_board import BaseBoard
    from plyboard.drawing import Look

NULL_MOVE = "null-move"


@final
class ChessPosition(LibraryPosition[State, ChessMove]):
    """A chess position. Make one with `from_text` or `from_board`.

    >>> position = ChessPosition.from_text("7k/8/6K1/8/8/8/8/R7 w - - 0 1")
    >>> position.after(position.parse_move("Ra8")).status().reason
    'checkmate'
    """

    __slots__ = ()
    players: Final = PLAYERS
    _instead_of_assigning: ClassVar = {
        "turn": "to give the other side the move, call game.act(plyboard.Action('null-move')) in "
        "a game; position.after_action(plyboard.Action('null-move')) returns such a position, "
        "and ChessPosition.from_text takes a FEN that names either side"
    }

    @classmethod
    def from_text(cls, text: str, *, variant: str = "standard") -> ChessPosition:
        """Parse a FEN or a line of EPD. An impossible position raises `ParseError`."""
        if variant != "standard":
            check_variant(variant)
        return _wrap(fen.parse(text, variant))

    @classmethod
    def from_board(
        cls,
        board: BaseBoard[Any],
        *,
        turn: str = "white",
        castling: str = "KQkq",
        variant: str = "standard",
    ) -> ChessPosition:
        """Build a position from an 8x8 board of items. A castling right with no rook is dropped."""
        return cls.from_text(fen.of_board(board, turn, castling), variant=variant)

    @property
    def variant(self) -> str:
        """`standard` or `chess960`."""
        return "chess960" if self._state.chess960 else "standard"

    @property
    def en_passant(self) -> str | None:
        """The coord onto which a pawn can legally capture en passant, or `None`."""
        return COORDS[self._state.en_passant] if self._state.en_passant else None

    @property
    def halfmove_clock(self) -> int:
        """The plies since the last capture or pawn move."""
        return self._state.halfmove_clock

    @property
    def fullmove_number(self) -> int:
        """The number of the move, which starts at 1 and rises after Black's."""
        return self._state.fullmove_number

    @property
    def key(self) -> Hashable:
        return repetition_key(self._state)

    def to_text(self) -> str:
        """The FEN."""
        return fen.write(self._state)

    def to_board(self) -> FrozenBoard[Item]:
        """The pieces, named `pawn` to `king` and owned by `white` or `black`."""
        return to_board(self._state)

    def legal_moves(self) -> tuple[ChessMove, ...]:
        return self._state.moves or legal_moves(self._state)

    def after(self, move: ChessMove) -> ChessPosition:
        state = self._state
        if move not in (state.moves or ()) and (error := self.why_illegal(move)):
            raise error
        return _wrap(make(state, move))

    def status(self) -> Status:
        moves = self._state.moves
        if moves is None:  # This is `legal_moves`, to spare every ply of a game one call.
            moves = self._state.moves = tuple(generate(self._state))
        if moves:
            return PLAYING
        if self.is_check():
            return Status("won", (OPPONENT[self.turn],), "checkmate")
        return Status("draw", (), "stalemate")

    def parse_move(self, text: str) -> ChessMove:
        """The legal move that SAN, UCI or long algebraic spells, also as people type them."""
        return parse_move(self._state, checks.instance("a move's text", text, str))

    def format_move(self, move: ChessMove) -> str:
        """Strict SAN."""
        return san(self._state, move, state_of(self.after(move)))

    def coords(self, move: ChessMove) -> tuple[str, ...]:
        if type(move) is not ChessMove:
            raise not_a_move(move, ChessMove)
        return move.origin, move.target

    def describe(self, move: ChessMove) -> ChessDetails:
        return details(self._state, move, state_of(self.after(move)))

    def why_illegal(self, move: ChessMove) -> IllegalMoveError | None:
        if type(move) is not ChessMove:
            return not_a_move(move, ChessMove)
        return None if is_legal(self._state, move) else refusals.of_move(self._state, move)

    def after_action(self, action: Action) -> ChessPosition | None:
        """`Action("null-move")` passes the turn, as annotators do to show a threat."""
        if action.name != NULL_MOVE or action.args:
            return None
        if action.player not in (None, self.turn):
            raise IllegalMoveError(f"it is the turn of {self.turn}", "out-of-turn")
        if self.is_check():
            raise IllegalMoveError("a null move leaves the king in check", "king-in-check")
        return _wrap(make_null_move(self._state))

    def evaluate(self, player: str) -> float:
        """Material and placement, in hundredths of a pawn."""
        from plyboard.chess.bot.evaluation import evaluate

        checks.one_of("player", player, PLAYERS)
        return evaluate(self._state) if player == self.turn else -evaluate(self._state)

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

        return draw(self._state, look)

    def from_square(self, square: str) -> str:
        return from_square(square)

    def to_square(self, coord: str) -> str:
        return to_square(coord)

    def piece_at(self, square: str) -> Item | None:
        """The piece on a square, given by name or coord."""
        state, bit = self._state, BIT[index_of(square)]
        return item_on(state, bit) if bit & (state.us | state.them) else None

    def find(self, name: str | None = None, owner: str | None = None) -> list[str]:
        return _coords(pieces_like(self._state, name, owner))

    def count(self, name: str | None = None, owner: str | None = None) -> int:
        try:  # An evaluation asks ten times a position, so the usual case is a bare look-up.
            return self._state.material[name][owner]
        except (KeyError, TypeError):
            fill_material(self._state)
        return pieces_like(self._state, name, owner).bit_count()

    def is_check(self, player: str | None = None) -> bool:
        """Whether a player is in check. The default is the player to move."""
        return self._or_mover(player) == self.turn and attacks.is_check(self._state)

    def is_checkmate(self, player: str | None = None) -> bool:
        """Whether a player is in check and has no move."""
        return self.is_check(player) and not self.legal_moves()

    def is_stalemate(self, player: str | None = None) -> bool:
        """Whether a player is not in check, and would have no move if it were their turn."""
        state = self._state if self._or_mover(player) == self.turn else make_null_move(self._state)
        return not (self.is_check(player) or legal_moves(state))

    def attackers(self, square: str, player: str) -> list[str]:
        """The coords of a player's pieces that attack or defend a square, pinned or not."""
        of_both_sides = attacks.attackers(self._state, index_of(square))
        own = pieces_of(self._state, checks.one_of("player", player, PLAYERS))
        return _coords(of_both_sides & own)

    def attacks(self, square: str) -> list[str]:
        """The coords that the piece on a square attacks or defends, pinned or not."""
        return _coords(attacks.attacks(self._state, index_of(square)))

    def pinned(self, player: str | None = None) -> list[str]:
        """The coords of a player's pieces that are pinned to their king.

        The default is the player to move.
        """
        return _coords(attacks.pinned(self._state, self._or_mover(player)))

    def pseudo_legal_moves(self) -> list[ChessMove]:
        """The legal moves, and those that are illegal only for leaving the king in check."""
        return pseudo_legal(self._state)

    def has_insufficient_material(self, player: str | None = None) -> bool:
        """Whether a player has too little material to mate, even with the opponent's help.

        Without `player`, whether that is true of both players.
        """
        if player is None:
            return has_insufficient_material(self._state)
        return cannot_mate(self._state, checks.one_of("player", player, PLAYERS))

    def stable_hash(self) -> int:
        """Return a 64-bit hash of the position's `key`. It is the same in every process."""
        return stable_hash(self._state)

    def __str__(self) -> str:
        from plyboard.chess.drawing import diagram

        return diagram(self._state)

    def __repr__(self) -> str:
        variant = ", variant='chess960'" if self._state.chess960 else ""
        return f"ChessPosition.from_text({self.to_text()!r}{variant})"

    def _step(self, given: object) -> tuple[ChessMove, ChessPosition]:
        state = self._state
        if isinstance(given, str):
            move = parse_move(state, given)
        elif type(given) is not ChessMove:
            move = self._resolve(given)
        elif given in (state.moves or ()) or is_legal(state, given):
            move = given
        else:
            raise refusals.of_move(state, given)
        state.moves = None  # A long game would otherwise keep a list of moves for each ply.
        return move, _wrap(make(state, move))

    def _with_promotion(self, moves: Sequence[ChessMove], promotion: object) -> Sequence[ChessMove]:
        if len(moves) == 1:
            return moves
        wanted = str(promotion or "queen").lower()
        if fitting := [move for move in moves if move.promotion == PIECES.get(wanted, wanted)]:
            return fitting
        raise IllegalMoveError(f"a pawn cannot become {checks.brief(promotion)}", "bad-promotion")

    def _no_move_at(self, coords: tuple[str, ...]) -> IllegalMoveError:
        return refusals.of_coords(self._state, coords)

    def _legal_text(self, move: ChessMove) -> str:
        return san(self._state, move, make(self._state, move))

    def _next_coords(
        self, clicked: tuple[str, ...], moves: Sequence[ChessMove]
    ) -> NextCoords[ChessMove]:
        match clicked:
            case ():
                return NextCoords(tuple({move.origin: None for move in moves}), ())
            case (origin,):
                targets = {move.target: None for move in moves if move.origin == origin}
                return NextCoords(tuple(targets), ())
            case (origin, target):
                made = [move for move in moves if move.target == target and move.origin == origin]
                return NextCoords((), tuple(made))
        return NextCoords((), ())

    def _played_text(self, move: ChessMove, after: ChessPosition) -> str:
        return san(self._state, move, after._state)

    def _stable_hash(self) -> int:
        return stable_hash(self._state)

    def _features(self) -> Mapping[str, Any]:
        return {
            "check": self.is_check(),
            "castling": _coords(self._state.castling),
            "en_passant": [self.en_passant] if self._state.en_passant else [],
            "halfmove_clock": self.halfmove_clock,
        }

    def _bitboards(self) -> Bitboards:
        state = self._state
        return Bitboards(
            8, by_name(state), {state.turn: state.us, OPPONENT[state.turn]: state.them}
        )

    def _rare_items(self) -> Iterable[Item]:
        return map(Item, PIECES.values())

    def _perft(self, depth: int) -> int:
        return count_sequences(self._state, depth, generate, make)

    def _or_mover(self, player: str | None) -> str:
        """A `player` argument, checked, where `None` means the one to move."""
        return self.turn if player is None else checks.one_of("player", player, PLAYERS)


_wrap = wrapper(ChessPosition)


def _coords(bits: int) -> list[str]:
    """The coords of a set of squares, row by row."""
    return [COORDS[square] for square in reversed(SQUARES[bits])]


def check_variant(variant: object) -> None:
    """Refuse all but a variant of chess. For another game's, the error says where to go."""
    if variant not in VARIANTS:
        from plyboard.game.variant_names import refuse_if_elsewhere

        refuse_if_elsewhere("chess", variant, VARIANTS)
        checks.one_of("variant", variant, VARIANTS)
