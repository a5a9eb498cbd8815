"""Setting up a checkers position."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from plyboard.checkers.position import CheckersPosition
from plyboard.checkers.variants import PLAYERS
from plyboard.core import FrozenBoard, Item
from plyboard.drawing import Look
from plyboard.game.drafts import Draft, Drafter
from plyboard.rules.library import state_of


class CheckersDrafter(Drafter[CheckersPosition]):
    """Any pieces on the squares that are played on make a position."""

    notation = "FEN"
    kept_options = ("variant", "size")

    def pieces(self) -> Sequence[Item]:
        return [Item(name, owner) for owner in PLAYERS for name in ("man", "king")]

    @cached_property
    def squares(self) -> Sequence[str]:
        return tuple(state_of(self.position).layout.coords.values())

    def write(self, draft: Draft) -> str:
        return self._position_of(draft).to_text()

    def draw(self, draft: Draft, look: Look) -> str:
        return self._position_of(draft).svg(**look)

    def _position_of(self, draft: Draft) -> CheckersPosition:
        board = FrozenBoard(self.position.size, self.position.size, items=draft.pieces)
        return CheckersPosition.from_board(board, turn=draft.turn, variant=self.position.variant)
