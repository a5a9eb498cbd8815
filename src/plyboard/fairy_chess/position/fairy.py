"""`FairyChessPosition`: a position of a built-in variant, or of a user's."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Unpack, cast, final

from plyboard.core import checks
from plyboard.fairy_chess.engine.referee import REFEREE, Referee
from plyboard.fairy_chess.engine.state import State
from plyboard.fairy_chess.engine.tables import tables_of
from plyboard.fairy_chess.notation import fen
from plyboard.fairy_chess.position.base import BasePosition
from plyboard.fairy_chess.position.variant import Variant, is_built_in, read_variant
from plyboard.fairy_chess.variants.built_in import VARIANTS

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
    def from_text(cls, text: str, *, variant: str | Variant = VARIANTS[0]) -> FairyChessPosition:
        """The position of a FEN. An impossible one raises `ParseError` with the cause."""
        return cls(fen.parse(State, tables_of(read_variant(variant)), text))

    @classmethod
    def from_board(
        cls, board: BaseBoard[Any], *, turn: str | None = None, variant: str | Variant = VARIANTS[0]
    ) -> FairyChessPosition:
        """The position of a board of items. A king and rook at home may castle as at the start."""
        rules = read_variant(variant)
        return cls.from_text(fen.of_board(tables_of(rules), board, turn), variant=rules)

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
        return fen.write(self._state)

    def evaluate(self, player: str) -> float:
        """Material and placement, in about hundredths of a pawn."""
        from plyboard.fairy_chess.bot.evaluation import evaluate

        return evaluate(self._state, self._seat_of(player))

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "variant": self.variant.name, "hands": self.hands}

    def svg(self, *, pieces: str = "symbols", **look: Unpack[Look]) -> str:
        """A picture. With `pieces="letters"`, letters take the place of kanji."""
        from plyboard.fairy_chess.drawing.board import draw

        checks.one_of("pieces", pieces, ("symbols", "letters"))
        return draw(self._state, look, letters=pieces == "letters")

    def __str__(self) -> str:
        from plyboard.fairy_chess.drawing.text import diagram

        return diagram(self._state)

    def __repr__(self) -> str:
        variant = self.variant.name if is_built_in(self.variant) else self.variant
        return f"FairyChessPosition.from_text({self.to_text()!r}, variant={variant!r})"

    @property
    def _referee(self) -> Referee[State]:
        return REFEREE
