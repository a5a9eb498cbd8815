"""`FairyChessPosition`: a position of a built-in variant, or of a user's."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self, Unpack, cast, final

from plyboard.core import checks
from plyboard.errors import IllegalMoveError
from plyboard.fairy_chess.engine.declaration import DECLARE, may_declare
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.referee import REFEREE, Referee
from plyboard.fairy_chess.engine.state import State
from plyboard.fairy_chess.engine.tables import Tables, tables_of
from plyboard.fairy_chess.notation import conventions, fen
from plyboard.fairy_chess.notation.parsing import parse_move
from plyboard.fairy_chess.notation.refusals import with_remark
from plyboard.fairy_chess.notation.san import san
from plyboard.fairy_chess.position.base import BasePosition
from plyboard.fairy_chess.position.variant import Variant, is_built_in, read_variant
from plyboard.fairy_chess.variants.built_in import VARIANTS
from plyboard.rules import Action
from plyboard.rules.library import state_of
from plyboard.rules.refusals import not_legal

if TYPE_CHECKING:
    from plyboard.core.base_board import BaseBoard
    from plyboard.drawing import Look


@final
class FairyChessPosition(BasePosition[State]):
    """A position of a variant. Make one with `from_text` or `from_board`.

    >>> position = FairyChessPosition.from_text("4k/5/4P/5/K4[G] w", variant="minishogi")
    >>> position.after(position.parse_move("G@e4")).status().reason
    'checkmate'
    """

    __slots__ = ()

    @classmethod
    def from_text(
        cls, text: str, *, variant: str | Variant = VARIANTS[0], notation: str | None = None
    ) -> FairyChessPosition:
        """Parse a FEN or an SFEN. An impossible position raises `ParseError`, with the cause.

        In shogi and xiangqi, `notation` sets how moves, the position's text and the board's labels
        are written.
        """
        return cls(conventions.read_position(_tables(read_variant(variant), notation), text))

    @classmethod
    def from_board(
        cls, board: BaseBoard[Any], *, turn: str | None = None, variant: str | Variant = VARIANTS[0]
    ) -> FairyChessPosition:
        """Build a position from a board of items.

        A king and rook on their start squares may castle.
        """
        tables = tables_of(read_variant(variant))
        return cls(fen.parse(State, tables, fen.of_board(tables, board, turn)))

    @property
    def variant(self) -> Variant:
        """The rules."""
        return cast(Variant, self._state.tables.variant)  # The engine knows only its base class.

    @property
    def hands(self) -> Mapping[str, tuple[str, ...]]:
        """The names of the pieces that each player may drop."""
        held = [self._state.tables.men[code] for code in self._state.hands]
        return {
            player: tuple(man.piece.name for man in held if man.seat == seat)
            for seat, player in enumerate(self.players)
        }

    def to_text(self) -> str:
        """Return the FEN, or the SFEN if the position uses one of shogi's notations."""
        return conventions.convention_of(self._state.tables).write_position(self._state)

    def parse_move(self, text: str) -> FairyChessMove:
        """The legal move in SAN, long algebraic, a move's `str`, or a notation of the variant's."""
        self._refuse_if_over()
        return conventions.read_move(self._state, checks.instance("a move's text", text, str))

    def format_move(self, move: FairyChessMove) -> str:
        """The move in the position's notation, which by default is SAN."""
        return self._played_text(self._legal(move), self)

    def actions(self, player: str) -> Sequence[Action]:
        """Shogi's declaration is listed only when it would win."""
        can_declare = player == self.turn and may_declare(self._state)
        return (*super().actions(player), *([Action(DECLARE, player)] if can_declare else ()))

    def evaluate(self, player: str) -> float:
        """Material and placement, in about hundredths of a pawn."""
        from plyboard.fairy_chess.bot.evaluation import evaluate

        return evaluate(self._state, self._seat_of(player))

    def state(self) -> Mapping[str, Any]:
        state = {**super().state(), "variant": self.variant.name, "hands": self.hands}
        return state | self._checks_left()

    def svg(self, *, pieces: str = "symbols", **look: Unpack[Look]) -> str:
        """Return an SVG of the position. `pieces="letters"` draws letters instead of kanji."""
        from plyboard.fairy_chess.drawing.board import draw

        checks.one_of("pieces", pieces, ("symbols", "letters"))
        return draw(self._state, look, letters=pieces == "letters")

    if TYPE_CHECKING:  # The inherited method hands all of its keywords to `svg`.

        def png(self, *, pieces: str = "symbols", **look: Unpack[Look]) -> bytes: ...

    def __str__(self) -> str:
        from plyboard.fairy_chess.drawing.text import diagram

        return diagram(self._state)

    def __repr__(self) -> str:
        variant = self.variant.name if is_built_in(self.variant) else self.variant
        notation = self._state.tables.notation
        more = f", notation={notation!r}" if notation else ""
        return f"FairyChessPosition.from_text({self.to_text()!r}, variant={variant!r}{more})"

    def _no_move_at(self, coords: tuple[str, ...]) -> IllegalMoveError:
        if self._state.tables.notation != conventions.ICCS or len(coords) != 2:
            return super()._no_move_at(coords)
        # Squares that are given one by one are ours in any notation.
        text = "".join(map(self.to_square, coords))
        try:
            parse_move(self._state, text)
        except IllegalMoveError as error:
            remark = f"separate squares have ranks from 1, so for ICCS pass the text {text!r}"
            return with_remark(error, remark)
        return not_legal(coords, self.turn, coords)

    def _played_text(self, move: FairyChessMove, after: Self) -> str:
        state = self._state
        if state.tables.notation is None:
            return san(state, move)
        return conventions.convention_of(state.tables).write_move(state, move)

    def _plain_move(self, text: str) -> str:
        tables = self._state.tables
        return conventions.plain_move(tables, text) if tables.notation else text

    def _square_label(self, coord: str) -> str:
        return conventions.square_label(self._state.tables, self.to_square(coord))

    def _writer_like(self, refused: str) -> Callable[[FairyChessMove], str]:
        return conventions.writer_like(self._state, refused)

    def _features(self) -> Mapping[str, Any]:
        return {**super()._features(), **self._checks_left()}

    def _checks_left(self) -> dict[str, Any]:
        """An entry for a variant that counts checks, and else none."""
        left = self._state.checks_left
        return {"checks_left": dict(zip(self.players, left, strict=True))} if left else {}

    @property
    def _referee(self) -> Referee[State]:
        return REFEREE


def in_notation(position: FairyChessPosition, notation: str | None) -> FairyChessPosition:
    """An equal position that is shown in another notation, or with `None` in our own."""
    state = state_of(position)
    if notation == state.tables.notation:
        return position
    return FairyChessPosition(replace(state, tables=_tables(position.variant, notation)))


def _tables(variant: Variant, notation: object) -> Tables:
    return tables_of(variant, conventions.checked_notation(variant, notation))
