"""`FairyChessPosition`: a position of any variant, with the endings that only some have."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Unpack, final

from plyboard.fairy_chess import fen, moves
from plyboard.fairy_chess.base import BasePosition
from plyboard.fairy_chess.definition import Variant
from plyboard.fairy_chess.move import FairyChessMove
from plyboard.fairy_chess.variants import VARIANTS, is_built_in, read_variant
from plyboard.rules import Status

if TYPE_CHECKING:
    from plyboard.core.base_board import BaseBoard
    from plyboard.drawing import Look

# Makruk allows a bare king this many moves, by the first of these that the other side has.
_COUNTS = (("R", 2, 8), ("R", 1, 16), ("S", 2, 22), ("N", 2, 32), ("S", 1, 44))
_LONGEST_COUNT = 64


@final
class FairyChessPosition(BasePosition):
    """A position of a variant. Make one with `from_text` or `from_board`.

    >>> position = FairyChessPosition.from_text("4k/5/4P/5/K4[G] w", variant="minishogi")
    >>> position.after(position.parse_move("G@e4")).status().reason
    'checkmate'
    """

    __slots__ = ()

    @classmethod
    def from_text(cls, text: str, *, variant: str | Variant = VARIANTS[0]) -> FairyChessPosition:
        """The position of a FEN. An impossible one raises `ParseError` with the cause."""
        return fen.parse(cls, read_variant(variant)._tables, text)

    @classmethod
    def from_board(
        cls, board: BaseBoard[Any], *, turn: str | None = None, variant: str | Variant = VARIANTS[0]
    ) -> FairyChessPosition:
        """The position of a board of items. A king and rook at home may castle as at the start."""
        tables = read_variant(variant)._tables
        return fen.parse(cls, tables, fen.text_of_board(tables, board, turn))

    def to_text(self) -> str:
        return fen.write(self)

    @property
    def variant(self) -> Variant:
        """The rules."""
        return self._tables.variant

    @property
    def hands(self) -> Mapping[str, tuple[str, ...]]:
        """The names of the pieces that each player may drop."""
        held = [self._tables.men[code] for code in self._hands]
        return {
            player: tuple(man.piece.name for man in held if man.seat == seat)
            for seat, player in enumerate(self.players)
        }

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "variant": self.variant.name, "hands": self.hands}

    def svg(self, *, pieces: str = "symbols", **look: Unpack[Look]) -> str:
        """A picture. With `pieces="letters"`, letters take the place of kanji."""
        from plyboard.fairy_chess.drawing import draw

        return draw(self, pieces, look)

    def __str__(self) -> str:
        held = " ".join(self._tables.men[code].symbol for code in self._hands)
        return super().__str__() + (f"\nin hand: {held or '-'}" if self.variant.drops else "")

    def __repr__(self) -> str:
        variant = self.variant.name if is_built_in(self.variant) else self.variant
        return f"FairyChessPosition.from_text({self.to_text()!r}, variant={variant!r})"

    def _ending(self) -> Status | None:
        if "bare-king" in self._tables.rules:
            mover, other = self._seat, 1 - self._seat
            ours, theirs = self._strength(mover), self._strength(other)
            if theirs == 1 < ours:
                return self._lost_by(other, "bare-king")
            if ours == 1 and theirs > 2:  # Against one piece there is a move left to take it.
                return self._lost_by(mover, "bare-king")
        return super()._ending()

    def _judged(self, move: FairyChessMove, moved: FairyChessPosition) -> FairyChessPosition:
        if "counting" in self._tables.rules:
            return self._counted(move, moved)
        return moved._settled() if self._tables.many else moved

    def _counted(self, move: FairyChessMove, moved: FairyChessPosition) -> FairyChessPosition:
        """Makruk's count, which runs in the halfmove clock against a limit in the tally."""
        pawns = [army["P"].code for army in self._tables.armies if "P" in army]
        if any(pawn in moved._board for pawn in pawns):
            return moved
        ours, theirs = moved._strength(self._seat), moved._strength(moved._seat)
        taken = moves.victims(self, move)
        if theirs == 1 < ours and (taken or not self._tally):
            return moved._with(tally=moved._count_limit(self._seat), clock=2 * (ours + theirs))
        if self._tally:
            return moved._with(clock=self.halfmove_clock + 1)
        if ours == 1:  # A bare king has taken the last pawn, and its count includes that move.
            return moved._with(tally=moved._count_limit(moved._seat), clock=2 * (ours + theirs) - 1)
        return moved._with(tally=2 * _LONGEST_COUNT, clock=0)

    def _count_limit(self, seat: int) -> int:
        """In plies, how long a player has to mate a bare king."""
        force = {key: self._board.count(man.code) for key, man in self._tables.armies[seat].items()}
        limits = (limit for letter, least, limit in _COUNTS if force.get(letter, 0) >= least)
        return 2 * next(limits, _LONGEST_COUNT)

    def _strength(self, seat: int) -> int:
        """How many pieces a player has, on the board and in hand."""
        return sum(map((self._board + self._hands).count, self._tables.own[seat]))
