"""Setting up a board of match-3."""

from __future__ import annotations

from collections.abc import Sequence

from plyboard.core import Item, to_coord
from plyboard.drawing import Look
from plyboard.errors import IllegalMoveError, ParseError
from plyboard.game.drafts import Draft, Drafter, Field
from plyboard.match3.drawing.picture import draw
from plyboard.match3.engine.gems import EDGE, LETTERS, UNKNOWN, size_of
from plyboard.match3.engine.state import PLAYER, State
from plyboard.match3.engine.swaps import has_swap
from plyboard.match3.notation.text import symbols_of, write
from plyboard.match3.position import Match3Position
from plyboard.match3.variants import MAX_MOVE_LIMIT
from plyboard.rules.library import state_of


class Match3Drafter(Drafter[Match3Position]):
    """The text of a draft has `?` for an empty square."""

    kept_options = ("rows", "cols", "kinds", "points_per_gem", "move_limit", "target")

    def pieces(self) -> Sequence[Item]:
        return [Item(kind) for kind in state_of(self.position).settings.kinds]

    def draft(self) -> Draft:
        counts = {"score": self.position.score, "moves-made": self.position.moves_made}
        return super().draft().with_values(counts)

    def sketch(self, text: str) -> Draft:
        own = state_of(self.position)
        gems = dict(zip(symbols_of(own.settings.kinds), self.pieces(), strict=True))
        rows, (height, width) = text.partition(" ")[0].split(EDGE), size_of(own.gems)
        if list(map(len, rows)) != [width] * height or not set().union(*rows) <= {*gems, UNKNOWN}:
            raise ParseError(f"the board has {height} rows of {width} gems")
        pieces = {
            to_coord(row, col): gems[symbol]
            for row, symbols in enumerate(rows)
            for col, symbol in enumerate(symbols)
            if symbol in gems
        }
        return Draft(pieces, PLAYER)

    def fields(self, draft: Draft) -> Sequence[Field]:
        limit = state_of(self.position).settings.move_limit
        return Field("score", 0), Field("moves-made", 0, most=limit or MAX_MOVE_LIMIT)

    def moved(self, draft: Draft, origin: str, target: str) -> Draft:
        """Two gems change places, since a board has to stay full."""
        after = super().moved(draft, origin, target)
        return self.placed(after, origin, draft.pieces[target]) if target in draft.pieces else after

    def fault(self, draft: Draft) -> IllegalMoveError | None:
        if empty := [coord for coord in self.squares if coord not in draft.pieces]:
            marked = empty if draft.pieces else []
            return IllegalMoveError("every square needs a gem", "empty-squares", required=marked)
        if not has_swap(self._state_of(draft).gems):  # The game would shuffle such a board.
            return IllegalMoveError("no swap makes a match", "no-swap")
        return None

    def write(self, draft: Draft) -> str:
        return write(self._state_of(draft))

    def draw(self, draft: Draft, look: Look) -> str:
        return draw(self._state_of(draft), look)

    def _state_of(self, draft: Draft) -> State:
        own = state_of(self.position)
        letters = dict(zip(self.pieces(), LETTERS, strict=False))
        on_board = {coord: letters[gem] for coord, gem in draft.pieces.items()}
        height, width = size_of(own.gems)
        gems = "".join(
            "".join(on_board.get(to_coord(row, col), UNKNOWN) for col in range(width)) + EDGE
            for row in range(height)
        )
        counts = draft.count("score"), draft.count("moves-made")
        return State(gems, own.settings, own.generator, *counts)
